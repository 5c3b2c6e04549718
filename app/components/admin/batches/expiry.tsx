import { Form, Link } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { EXPIRY_WINDOWS, type Batch, type ExpiryWindow, type Worth } from "~/lib/stock/batches";
import { plural } from "~/lib/text";
import { fieldsOf } from "../../forms/field-at";
import { Field, FieldRow } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { WriteOffLink } from "./batch-table";
import styles from "./expiry.module.css";

const CUTS = [10, 20, 30, 40, 50];

interface WindowsProps {
  windows: (Worth & { window: ExpiryWindow })[];
  chosen: ExpiryWindow;
}

export function ExpiryWindows({ windows, chosen }: WindowsProps) {
  return (
    <nav className={styles.windows} aria-label="Expiring">
      {windows.map(({ window, units, atCost, atPrice }) => (
        <Link key={window} to={`?within=${window}`} aria-current={window === chosen || undefined}>
          <span>{EXPIRY_WINDOWS[window]}</span>
          <strong>{formatNaira(atCost)}</strong>
          <span>{`${plural(units, "unit")}, at cost`}</span>
          <span>{`${formatNaira(atPrice)} at full price`}</span>
        </Link>
      ))}
    </nav>
  );
}

export function ExpiryActions({ batch, back }: { batch: Batch; back: string }) {
  return (
    <div className={styles.actions}>
      {batch.state === "good" && (
        <Form method="post" className={styles.actions} preventScrollReset>
          <input type="hidden" name="batchId" value={batch.id} />
          <select
            name="percent"
            aria-label={`Discount for batch ${batch.number}`}
            defaultValue={20}
          >
            {CUTS.map((percent) => (
              <option key={percent} value={percent}>{`${percent}% off`}</option>
            ))}
          </select>
          <SubmitButton variant="secondary" small name="intent" value="sale">
            Put on sale
          </SubmitButton>
        </Form>
      )}
      {batch.state === "good" && (
        <ButtonLink variant="quiet" small to={`/admin/letters/new/edit?batch=${batch.id}`}>
          Offer to past buyers
        </ButtonLink>
      )}
      <WriteOffLink batch={batch} back={back} />
    </div>
  );
}

export function MarginForm({ marginDays }: { marginDays: number }) {
  const [form] = useShopForm({ defaultValue: { marginDays } });
  return (
    <ShopForm form={form}>
      <FieldRow>
        <Field
          field={fieldsOf(form)("marginDays")}
          label="Days before expiry"
          hint="So that buyers have time to use it up. With 0, a batch sells through its last day."
          inputMode="numeric"
          autoComplete="off"
        />
      </FieldRow>
      <div>
        <SubmitButton>Save margin</SubmitButton>
      </div>
    </ShopForm>
  );
}
