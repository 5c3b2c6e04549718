import { Form, Link } from "@remix-run/react";
import { TAKINGS_METHODS, type Amounts, type Takings } from "~/lib/counter/takings";
import { formatNaira, sum } from "~/lib/money";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import { SubmitButton } from "../../ui/button";
import { Table, type Column } from "../../ui/table";
import { Figures } from "../figures";
import { Panel } from "../page";

const totalOf = (amounts: Amounts) => sum(Object.values(amounts));

/** A way to pay that no one used that day is left out, but for cash. */
const methodsIn = ({ totals }: Takings) =>
  TAKINGS_METHODS.filter((method) => method === "cash" || totals[method] !== 0);

export function TakingsFigures({ takings }: { takings: Takings }) {
  const { totals } = takings;
  const ways = methodsIn(takings).map((way) => [PAYMENT_METHODS[way], formatNaira(totals[way])]);
  return <Figures figures={{ Total: formatNaira(totalOf(totals)), ...Object.fromEntries(ways) }} />;
}

export function TakingsByPerson({ takings }: { takings: Takings }) {
  const rows = takings.rows.map((row, id) => ({ ...row, id }));
  if (rows.length === 0) return null;

  type Row = (typeof rows)[number];
  const columns: Column<Row>[] = [
    { heading: "Who", kind: "lead", cell: ({ who }) => who },
    ...methodsIn(takings).map((method) => ({
      heading: PAYMENT_METHODS[method],
      kind: "number" as const,
      cell: ({ amounts }: Row) => formatNaira(amounts[method]),
    })),
    { heading: "Total", kind: "number", cell: ({ amounts }) => formatNaira(totalOf(amounts)) },
  ];
  return (
    <Panel title="By person">
      <Table caption="Takings by person, before refunds" rows={rows} columns={columns} />
    </Panel>
  );
}

export function RefundsByHand({ takings: { refunds, refundedFromTill } }: { takings: Takings }) {
  if (refunds.length === 0) return null;
  return (
    <Panel title={`Refunds from the till: ${formatNaira(refundedFromTill)}`}>
      {refunds.map(({ id, amount, order, fromTill }) => (
        <Form key={id} method="post" className="cluster small" preventScrollReset>
          <input type="hidden" name="refundId" value={id} />
          <p>
            {order && <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>}
            {` ${formatNaira(amount)}, ${fromTill ? "in cash from the till" : "not from the till"}`}
          </p>
          <SubmitButton variant="quiet" small name="fromTill" value={fromTill ? "" : "on"}>
            {fromTill ? "It went by transfer" : "It was cash from the till"}
          </SubmitButton>
        </Form>
      ))}
    </Panel>
  );
}
