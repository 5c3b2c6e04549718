import { SAMPLE_ADMIN, SAMPLE_CUSTOMER, SAMPLE_STAFF } from "~/demo/logins";
import { readFact, secret } from "~/domain/installation";
import { adminEmails } from "~/domain/users/users";
import { shop } from "../shop";

/** What the operator reads when the shop is up. */
export function greeting(): string {
  const { address, config, paystack } = shop();
  const lines = [`Shea is open at ${address}`, ""];

  if (config.mode === "demo") {
    const password = readFact("sample-password");
    lines.push(
      "This is the demo: its products and orders are samples, and no money moves.",
      config.admin.email
        ? `  Admin     ${config.admin.email}  (your ADMIN_PASSWORD)`
        : `  Admin     ${SAMPLE_ADMIN}     ${password}`,
      `  Staff     ${SAMPLE_STAFF}     ${password}`,
      `  Customer  ${SAMPLE_CUSTOMER}  ${password}`,
    );
  }
  if (adminEmails().length === 0) {
    lines.push("Create the first admin with this link, which works once:");
    lines.push(`  ${address}/setup?token=${secret("setup-token")}`);
  }
  if (!paystack)
    lines.push(
      "Card payments are off until there is a key: save one under Settings › Connections, or set PAYSTACK_SECRET_KEY.",
    );

  return `\n${lines.join("\n")}\n`;
}
