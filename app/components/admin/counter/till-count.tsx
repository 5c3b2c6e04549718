import type { TillCount } from "~/lib/counter/takings";
import { formatDateTime, formatDay } from "~/lib/dates";
import { formatNaira, typedNaira, type Kobo } from "~/lib/money";
import { Field, FieldRow } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";

export function CountForm({ day, last }: { day: number; last?: TillCount }) {
  const [form, fields] = useShopForm<Record<"counted" | "float" | "note", string>>({
    defaultValue: { float: typedNaira(last?.float || null) },
  });
  return (
    <ShopForm form={form}>
      <input type="hidden" name="day" value={formatDay(day)} />
      <FieldRow>
        <Field
          field={fields.counted}
          label="Cash counted (₦)"
          hint="All that is in the till"
          inputMode="decimal"
          autoComplete="off"
          required
        />
        <Field
          field={fields.float}
          label="Cash at opening (₦, optional)"
          hint="What the till held before the first sale"
          inputMode="decimal"
          autoComplete="off"
        />
      </FieldRow>
      <Field field={fields.note} label="Note (optional)" autoComplete="off" />
      <div>
        <SubmitButton>Save the count</SubmitButton>
      </div>
    </ShopForm>
  );
}

function Difference({ amount }: { amount: Kobo }) {
  if (amount === 0) return <Badge tone="good">Exact</Badge>;
  const size = formatNaira(Math.abs(amount));
  return (
    <Badge tone={amount < 0 ? "bad" : "warn"}>{`${size} ${amount < 0 ? "short" : "over"}`}</Badge>
  );
}

/** `cashNow` is the day's cash takings as they stand. */
export function CountLine({ count, cashNow }: { count: TillCount; cashNow: Kobo }) {
  const { counted, float, difference, note, who, createdAt } = count;
  const since = difference === null ? 0 : cashNow - (counted - float - difference);
  const opening = float > 0 ? `, with ${formatNaira(float)} at opening` : "";
  return (
    <div className="small">
      <p>
        <strong>{`${formatNaira(counted)} counted`}</strong>
        {opening} {difference !== null && <Difference amount={difference} />}
      </p>
      <p className="muted">{[who, formatDateTime(createdAt), note].filter(Boolean).join(" · ")}</p>
      {since !== 0 && (
        <p>{`Cash takings have gone ${since > 0 ? "up" : "down"} by ${formatNaira(Math.abs(since))} since.`}</p>
      )}
    </div>
  );
}
