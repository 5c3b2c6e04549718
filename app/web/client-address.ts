import type { AppLoadContext } from "@remix-run/node";

/**
 * The network address that a request came from, as our server worked it out under TRUST_PROXY.
 * remix-serve and the dev server do not tell it.
 */
export function clientAddress({ ip }: AppLoadContext): string | undefined {
  return typeof ip === "string" ? ip : undefined;
}
