import { nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira, type Kobo } from "~/lib/money";
import type { ItemChoice } from "~/lib/orders/entry";
import { totalsRows, type Totals as TotalsData } from "~/lib/orders/order";
import { TextareaField } from "../../forms/fields";
import { Totals } from "../../orders/totals";
import { CopyButton } from "../../ui/copy-button";
import { Disclosure } from "../../ui/disclosure";

interface Props {
  lines: ItemChoice["chosen"];
  totals: TotalsData;
  fromCredit: Kobo;
}

function creditLines({ totals, fromCredit }: Props): string[] {
  if (fromCredit === 0) return [];
  const toPay = formatNaira(totals.total - fromCredit);
  return [`Store credit: ${formatNaira(-fromCredit)}`, `To pay: ${toPay}`];
}

function quoteText(props: Props): string {
  const { lines, totals } = props;
  return [
    ...lines.map(
      ({ name, choice, quantity, price }) =>
        `${quantity} × ${nameWithChoice(name, choice)}: ${formatNaira(quantity * price)}`,
    ),
    "",
    ...totalsRows(totals).map((row) => row.join(": ")),
    `Total: ${formatNaira(totals.total)}${totals.feePending ? " and delivery" : ""}`,
    ...creditLines(props),
  ].join("\n");
}

/** What the order will come to, and the same as words to paste into a chat. */
export function Quote(props: Props) {
  const text = quoteText(props);
  return (
    <>
      <div aria-live="polite">
        <Totals totals={props.totals} />
        <p>
          <strong>{creditLines(props).join(" · ")}</strong>
        </p>
      </div>
      <Disclosure title="The quote as text">
        <TextareaField
          field={{ id: "quote", name: "" }}
          label="Quote"
          value={text}
          rows={text.split("\n").length + 1}
          readOnly
        />
      </Disclosure>
      <CopyButton text={text} noun="quote" />
    </>
  );
}
