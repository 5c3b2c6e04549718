const WHO = {
  customerName: "Name",
  firstName: "First name",
  lastName: "Last name",
  phone: "Phone",
  addressPhone: "Second phone",
  email: "Email",
  instagram: "Instagram",
  street: "Address",
  street2: "Address line 2",
  landmark: "Landmark",
  city: "City",
  state: "State",
  postalCode: "Postal code",
  country: "Country",
};

export const CUSTOMER_FIELDS = {
  ...WHO,
  tags: "Tags",
  note: "Note",
  consent: "Accepts marketing",
  consentDate: "Consent given",
  role: "Role",
};

/** The export has these too. The shop works them out, so an import passes over them. */
export const FIGURE_HEADINGS = [
  "Orders",
  "Spend",
  "Owing",
  "Store credit",
  "Last order",
  "Refused parcels",
];

export const PAST_ORDER_FIELDS = {
  orderNumber: "Order number",
  orderDate: "Date",
  ...WHO,
  itemName: "Item",
  itemSku: "Item SKU",
  itemBrand: "Item brand",
  itemQuantity: "Quantity",
  itemPrice: "Item price",
  total: "Total",
  refunded: "Refunded",
  outstanding: "Outstanding",
  currency: "Currency",
  paymentStatus: "Payment status",
  cancelledAt: "Cancelled at",
};
