/** The parts of a shop that can be unwell, as `shea doctor` lists them. */
export type Area =
  "Settings" | "Database" | "Disk" | "Mail" | "Paystack" | "Webhooks" | "Jobs" | "Backups";

interface Words {
  area: Area;
  title: string;
  /** What the owner should do. */
  advice: string;
  link?: { to: string; label: string };
}

const CONNECTIONS = { to: "/admin/settings/connections", label: "Open Connections" };
const BACKUPS = { to: "/admin/backups", label: "Open Backups" };

/** Everything that can be wrong with the shop itself, the gravest first. */
export const TROUBLES = {
  "database-damaged": {
    area: "Database",
    title: "The shop's database is damaged",
    advice:
      "Ask whoever looks after your server to restore a backup today. Your good backups are being kept.",
    link: BACKUPS,
  },
  "disk-failing": {
    area: "Disk",
    title: "The shop cannot save anything",
    advice: "No one can order. Ask whoever looks after your server to check its disk now.",
  },
  "disk-low": {
    area: "Disk",
    title: "The server's disk is full or nearly full",
    advice:
      "When it is full, no one can order. Ask whoever looks after your server to free some space or add more.",
  },
  "secrets-lost": {
    area: "Settings",
    title: "A saved key or password cannot be read on this server",
    advice: "Backups do not hold them. Enter it again under Connections.",
    link: CONNECTIONS,
  },
  "paystack-refusing": {
    area: "Paystack",
    title: "Paystack is refusing to start payments",
    advice:
      "No one can pay by card. Check your account on Paystack's dashboard, and that the ways to pay under Settings › Checkout are on there. Then press Test under Connections.",
    link: CONNECTIONS,
  },
  "instant-transfer-refused": {
    area: "Paystack",
    title: "Paystack is refusing instant transfers",
    advice:
      "Ask Paystack to switch on Pay with Transfer for your business, or switch instant transfer off under Ways to pay. This warning also ends when Paystack next gives a buyer an account.",
    link: { to: "/admin/settings/payments", label: "Open Ways to pay" },
  },
  "webhook-signature": {
    area: "Webhooks",
    title: "Paystack's messages do not match the shop's key",
    advice:
      "Orders may be confirmed late. Save the secret key that Paystack's dashboard shows now. This warning ends with the next payment.",
    link: CONNECTIONS,
  },
  "webhooks-missing": {
    area: "Webhooks",
    title: "Paystack is not telling the shop about payments",
    advice:
      "Orders are confirmed late, and disputes not shown at all. Copy the webhook address under Connections to Paystack's dashboard. This warning ends with the next payment.",
    link: CONNECTIONS,
  },
  "mail-failing": {
    area: "Mail",
    title: "Mail is not going out",
    advice:
      "Receipts and password resets are kept, and tried for three days. Check your account with your mail service, then press Test under Connections.",
    link: CONNECTIONS,
  },
  "backup-failed": {
    area: "Backups",
    title: "The latest backup did not finish",
    advice: "Press Back up now. If it fails again, tell whoever looks after your server.",
    link: BACKUPS,
  },
  "backup-late": {
    area: "Backups",
    title: "There has been no backup for over a day",
    advice: "Press Back up now. If it does not finish, tell whoever looks after your server.",
    link: BACKUPS,
  },
  "bucket-behind": {
    area: "Backups",
    title: "New orders and pictures are not reaching the backup bucket",
    advice: "If the server failed now, they would be lost. Tell whoever looks after your server.",
    link: BACKUPS,
  },
  "charges-unlisted": {
    area: "Jobs",
    title: "Paystack has not listed the payments made since the backup",
    advice:
      "Buyers may have paid for orders that the shop has lost. The shop keeps asking. Press Test under Connections.",
    link: CONNECTIONS,
  },
  "jobs-late": {
    area: "Jobs",
    title: "Payment checks or mail are running late",
    advice:
      "Press both Test buttons under Connections. If both work, ask whoever looks after your server to restart the shop.",
    link: CONNECTIONS,
  },
  "checks-failed": {
    area: "Jobs",
    title: "The shop gave up asking Paystack about a payment",
    advice: "Check the Paystack key, then press Ask again.",
    link: { to: "/admin/payments", label: "Open Where is my money?" },
  },
} satisfies Record<string, Words>;

export type TroubleName = keyof typeof TROUBLES;

export interface Trouble extends Words {
  name: TroubleName;
  /** The cause, often in an outside service's own words. */
  detail: string;
}
