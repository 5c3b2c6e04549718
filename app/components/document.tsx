import { Links, Meta, Scripts, ScrollRestoration } from "@remix-run/react";
import { createContext, useContext, useEffect, type ReactNode } from "react";
import serif from "~/styles/fonts/fraunces.woff2";
import sans from "~/styles/fonts/jakarta-400.woff2";
import bold from "~/styles/fonts/jakarta-600.woff2";
import styles from "./document.module.css";
import { Lite } from "./lite";

/** Marks the inline scripts that are ours, for the content security policy. Server only. */
export const ScriptMark = createContext<string | undefined>(undefined);

/** Runs before the first paint, so that `js-only` controls never shift the layout. */
const ANNOUNCE_JS = 'document.documentElement.dataset.js=""';

export function Document({ isDemo, children }: { isDemo?: boolean; children: ReactNode }) {
  const mark = useContext(ScriptMark);
  const isLite = useContext(Lite);
  useEffect(() => {
    document.documentElement.dataset.js = "ready";
  }, []);

  return (
    <html lang="en-NG" data-lite={isLite || undefined} suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#faf6f0" />
        <Meta />
        {!isLite && <script nonce={mark} dangerouslySetInnerHTML={{ __html: ANNOUNCE_JS }} />}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        {(isLite ? [] : [serif, sans, bold]).map((font) => (
          <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
        ))}
        <Links />
      </head>
      <body>
        <a className={styles.skip} href="#main">
          Skip to content
        </a>
        {isDemo && (
          <aside className={styles.demo} aria-label="Demo">
            Demo shop: everything here is a sample.
          </aside>
        )}
        {children}
        {!isLite && <ScrollRestoration nonce={mark} />}
        {!isLite && <Scripts nonce={mark} />}
      </body>
    </html>
  );
}
