import { createHash, randomUUID } from "node:crypto";
import { PAYSTACK_API_URL } from "~/lib/config";
import { shop } from "~/workflows/shop";

const PAYSTACK_CHECKOUT = "https://checkout.paystack.com";

/** Put on our own inline scripts while rendering. It never leaves this process. */
export const SCRIPT_MARK = randomUUID();

const MARK_ATTRIBUTE = ` nonce="${SCRIPT_MARK}"`;
const MARKED_SCRIPT = new RegExp(`<script[^>]*${MARK_ATTRIBUTE}[^>]*>(.*?)</script>`, "gs");

/**
 * Finds the inline scripts that carry the secret mark, and takes the mark off. Allowing
 * them by hash rather than by nonce lets one rendered page be served many times.
 */
export function unmarkScripts(html: string): { html: string; hashes: string[] } {
  const hashes = [...html.matchAll(MARKED_SCRIPT)].map(([, code = ""]) =>
    createHash("sha256").update(code).digest("base64"),
  );
  return { html: html.replaceAll(MARK_ATTRIBUTE, ""), hashes };
}

export function contentSecurityPolicy(scriptHashes: string[]): string {
  const { mediaUrl, paystack } = shop().config;
  const media = URL.canParse(mediaUrl) ? [new URL(mediaUrl).origin] : [];
  // Browsers apply form-action to the redirect that follows a post, which leads to the gateway.
  const gateway =
    paystack.apiUrl === PAYSTACK_API_URL ? PAYSTACK_CHECKOUT : new URL(paystack.apiUrl).origin;

  const directives = {
    "default-src": ["'self'"],
    "script-src": [
      "'self'",
      "https://js.paystack.co",
      ...scriptHashes.map((hash) => `'sha256-${hash}'`),
    ],
    // Paystack's pop-up adds style elements of its own.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:", ...media],
    "media-src": ["'self'", ...media],
    "connect-src": ["'self'", PAYSTACK_API_URL],
    "frame-src": [PAYSTACK_CHECKOUT],
    "form-action": ["'self'", gateway],
    "frame-ancestors": ["'none'"],
    "base-uri": ["'none'"],
    "object-src": ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}
