import { createHash, randomBytes, randomInt } from "node:crypto";

/** No 0, 1, I, L, O or U, which people mishear and mistype. */
const READABLE = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

export function randomToken(): string {
  return randomBytes(24).toString("hex");
}

export function readableCode(length: number): string {
  return Array.from({ length }, () => READABLE.charAt(randomInt(READABLE.length))).join("");
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Whether it could be part of a `readableCode`, in either case. */
export const mayBeCode = (text: string) =>
  [...text.toUpperCase()].every((one) => READABLE.includes(one));
