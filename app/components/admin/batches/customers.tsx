import { Link } from "@remix-run/react";
import { greeting } from "~/lib/customers/contacts";
import type { BatchCustomer } from "~/lib/stock/batches";
import { chatLink } from "~/lib/storefront";
import { StatusBadge } from "../../orders/badges";
import { Table, type Column } from "../../ui/table";

function Contact({ phone, email }: BatchCustomer) {
  if (!phone && !email) return <span className="muted">None kept</span>;
  return (
    <>
      <p>{phone}</p>
      <p>{email}</p>
    </>
  );
}

function ChatLink({
  customer: { name, phone, number },
  notice,
}: {
  customer: BatchCustomer;
  notice: string;
}) {
  if (!phone) return null;
  const message = `${greeting(name)}. ${notice} (Order #${number})`;
  return (
    <a href={chatLink(phone, message)} target="_blank" rel="noreferrer">
      WhatsApp<span className="visually-hidden"> {name}</span>
    </a>
  );
}

const COLUMNS: Column<BatchCustomer>[] = [
  {
    heading: "Order",
    kind: "lead",
    cell: ({ id, number }) => <Link to={`/admin/orders/${id}`}>{`#${number}`}</Link>,
  },
  { heading: "Buyer", cell: ({ name }) => name },
  { heading: "Contact", cell: (customer) => <Contact {...customer} /> },
  { heading: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
  { heading: "Units", kind: "number", cell: ({ units }) => units },
];

/** With a recall's `notice`, each customer gets a link that opens WhatsApp with it typed in. */
export function CustomerTable({
  customers,
  notice,
}: {
  customers: BatchCustomer[];
  notice: string | null;
}) {
  const chat: Column<BatchCustomer> = {
    heading: "Message",
    kind: "actions",
    cell: (customer) => notice && <ChatLink customer={customer} notice={notice} />,
  };
  return (
    <Table caption="Buyers" rows={customers} columns={notice ? [...COLUMNS, chat] : COLUMNS} />
  );
}
