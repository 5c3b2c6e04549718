import { getSettings } from "~/domain/settings";

/** What heads an invoice or a packing slip. */
export function letterhead() {
  const { name, logo, address, phone, email } = getSettings("shop");
  return { name, logo, address, phone, email };
}
