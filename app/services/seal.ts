import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";

/** `secret` must be long and random, as a generated key is. It is not stretched as a password would be. */
const keyFrom = (secret: string) => Buffer.from(hkdfSync("sha256", secret, "", "shea seal", 32));

export function seal(text: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyFrom(secret), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [nonce, cipher.getAuthTag(), body].map((part) => part.toString("base64url")).join(".");
}

/** Nothing, if it was sealed with another secret or has been altered. */
export function unseal(sealed: string, secret: string): string | undefined {
  const part = (index: number) => Buffer.from(sealed.split(".")[index] ?? "", "base64url");
  try {
    const decipher = createDecipheriv(CIPHER, keyFrom(secret), part(0), { authTagLength: 16 });
    decipher.setAuthTag(part(1));
    return Buffer.concat([decipher.update(part(2)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
