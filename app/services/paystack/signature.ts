import { createHmac, timingSafeEqual } from "node:crypto";

export const SIGNATURE_HEADER = "x-paystack-signature";

/** Over the bytes as sent: JSON parsed and written again may not be the same bytes. */
export function signWebhook(secretKey: string, body: string | Uint8Array): string {
  return createHmac("sha512", secretKey).update(body).digest("hex");
}

export function isSignedBy(secretKey: string, body: Uint8Array, signature: string | null): boolean {
  const expected = Buffer.from(signWebhook(secretKey, body));
  const given = Buffer.from(signature ?? "");
  return given.length === expected.length && timingSafeEqual(given, expected);
}
