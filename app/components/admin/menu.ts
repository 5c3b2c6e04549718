export const MENU = [
  {
    heading: "Selling",
    links: [
      { to: "/admin", label: "Dashboard" },
      { to: "/admin/orders", label: "Orders" },
      { to: "/admin/payments", label: "Payment problems" },
    ],
  },
  {
    heading: "Catalogue",
    links: [
      { to: "/admin/products", label: "Products" },
      { to: "/admin/categories", label: "Categories" },
      { to: "/admin/discounts", label: "Discounts" },
    ],
  },
  {
    heading: "People",
    links: [
      { to: "/admin/users", label: "Users" },
      { to: "/admin/subscribers", label: "Subscribers" },
      { to: "/admin/outbox", label: "Outbox" },
      { to: "/admin/two-step", label: "Two-step login" },
    ],
  },
  {
    heading: "Shop",
    links: [
      { to: "/admin/delivery", label: "Delivery" },
      { to: "/admin/content", label: "Content" },
      { to: "/admin/settings", label: "Settings" },
      { to: "/admin/backups", label: "Backups" },
    ],
  },
];
