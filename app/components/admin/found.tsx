import { Link } from "@remix-run/react";
import type { InventoryRow } from "~/lib/catalogue/inventory";
import type { FoundCustomer } from "~/lib/customers/customer";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import { Table, type Column } from "../ui/table";

const CUSTOMER: Column<FoundCustomer>[] = [
  {
    heading: "Name",
    kind: "lead",
    phone: "title",
    cell: ({ id, label }) => <Link to={`/admin/customers/${id}`}>{label}</Link>,
  },
  { heading: "Contact", phone: "detail", cell: ({ phone, email }) => phone ?? email },
  {
    heading: "Orders",
    kind: "number",
    phone: "figure",
    cell: ({ orderCount }) => plural(orderCount, "order"),
  },
];

export function FoundCustomers({ customers }: { customers: FoundCustomer[] }) {
  return <Table caption="Customers" rows={customers} columns={CUSTOMER} />;
}

/** Staff see what a customer on the phone would ask: the price, and how many are left. */
export function FoundProducts(props: { products: InventoryRow[]; mayEdit: boolean }) {
  const columns: Column<InventoryRow>[] = [
    {
      heading: "Name",
      kind: "lead",
      phone: "title",
      cell: ({ id, name }) =>
        props.mayEdit ? <Link to={`/admin/products/${id}/edit`}>{name}</Link> : name,
    },
    {
      heading: "Price",
      kind: "number",
      phone: "detail",
      cell: ({ price, priceVaries }) => `${priceVaries ? "From " : ""}${formatNaira(price)}`,
    },
    { heading: "Stock", kind: "number", phone: "figure", cell: ({ stock }) => `${stock} left` },
  ];
  return <Table caption="Products" rows={props.products} columns={columns} />;
}
