interface MenuLink {
  to: string;
  label: string;
}

interface Section {
  heading: string;
  /** A link is the owner's alone unless it says `staff`, which may give them another in its place. */
  links: (MenuLink & { staff?: true | MenuLink })[];
}

export const MENU: Section[] = [
  {
    heading: "Selling",
    links: [
      { to: "/admin", label: "Dashboard" },
      { to: "/admin/orders", label: "Orders", staff: true },
      { to: "/admin/packing", label: "To pack", staff: true },
      { to: "/admin/new-order", label: "Enter an order", staff: true },
      { to: "/admin/payments", label: "Where is my money?" },
      { to: "/admin/riders", label: "Riders" },
      { to: "/admin/reports", label: "Reports" },
    ],
  },
  {
    heading: "Catalogue",
    links: [
      { to: "/admin/products", label: "Products" },
      {
        to: "/admin/stock",
        label: "Stock",
        staff: { to: "/admin/stock/count", label: "Count stock" },
      },
      { to: "/admin/batches", label: "Batches" },
      { to: "/admin/reviews", label: "Reviews" },
      { to: "/admin/categories", label: "Categories" },
      { to: "/admin/searches", label: "Missed searches" },
      { to: "/admin/import", label: "Import and export" },
      { to: "/admin/reprice", label: "Reprice" },
      { to: "/admin/discounts", label: "Discounts" },
    ],
  },
  {
    heading: "People",
    links: [
      { to: "/admin/users", label: "Users" },
      { to: "/admin/audit", label: "Audit log" },
      { to: "/admin/subscribers", label: "Subscribers" },
      { to: "/admin/outbox", label: "Outbox" },
      { to: "/admin/two-step", label: "Two-step login", staff: true },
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

export const STAFF_MENU = MENU.map(({ heading, links }) => ({
  heading,
  links: links.flatMap((link) => (link.staff === true ? link : (link.staff ?? []))),
})).filter(({ links }) => links.length > 0);
