import { Link } from "@remix-run/react";
import type { BatchBuyer } from "~/lib/stock/batches";
import { chatLink } from "~/lib/storefront";
import { StatusBadge } from "../../orders/badges";
import { Table, type Column } from "../../ui/table";

function Contact({ phone, email }: BatchBuyer) {
  if (!phone && !email) return <span className="muted">None kept</span>;
  return (
    <>
      <p>{phone}</p>
      <p>{email}</p>
    </>
  );
}

function ChatLink({
  buyer: { name, phone, number },
  notice,
}: {
  buyer: BatchBuyer;
  notice: string;
}) {
  if (!phone) return null;
  const message = `Hello ${name}. ${notice} (Order #${number})`;
  return (
    <a href={chatLink(phone, message)} target="_blank" rel="noreferrer">
      WhatsApp<span className="visually-hidden"> {name}</span>
    </a>
  );
}

const COLUMNS: Column<BatchBuyer>[] = [
  {
    heading: "Order",
    kind: "lead",
    cell: ({ id, number }) => <Link to={`/admin/orders/${id}`}>{`#${number}`}</Link>,
  },
  { heading: "Buyer", cell: ({ name }) => name },
  { heading: "Contact", cell: (buyer) => <Contact {...buyer} /> },
  { heading: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
  { heading: "Units", kind: "number", cell: ({ units }) => units },
];

/** With a recall's `notice`, each buyer gets a link that opens WhatsApp with it typed in. */
export function BuyerTable({ buyers, notice }: { buyers: BatchBuyer[]; notice: string | null }) {
  const chat: Column<BatchBuyer> = {
    heading: "Message",
    kind: "actions",
    cell: (buyer) => notice && <ChatLink buyer={buyer} notice={notice} />,
  };
  return <Table caption="Buyers" rows={buyers} columns={notice ? [...COLUMNS, chat] : COLUMNS} />;
}
