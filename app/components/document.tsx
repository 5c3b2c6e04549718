import { Links, Meta, Scripts, ScrollRestoration } from "@remix-run/react";
import { createContext, useContext, useEffect, type ReactNode } from "react";
import type { Theme } from "~/lib/brand/brand";
import styles from "./document.module.css";
import { Lite } from "./lite";
import { themed } from "./theme";

/** Marks the inline scripts that are ours, for the content security policy. Server only. */
export const ScriptMark = createContext<string | undefined>(undefined);

/** Runs before the first paint, so that `js-only` controls never shift the layout. */
const ANNOUNCE_JS = 'document.documentElement.dataset.js=""';

interface Props {
  isDemo?: boolean;
  /** Missing when the page says that the shop's settings could not be read. */
  look?: { theme: Theme; fontFiles: string[]; icon: string | null };
  children: ReactNode;
}

export function Document({ isDemo, look, children }: Props) {
  const mark = useContext(ScriptMark);
  const isLite = useContext(Lite);
  useEffect(() => {
    document.documentElement.dataset.js = "ready";
  }, []);

  return (
    <html
      lang="en-NG"
      data-lite={isLite || undefined}
      data-fonts="warm"
      {...(look && themed(look.theme))}
      suppressHydrationWarning
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={look?.theme.palette.ground} />
        <Meta />
        {!isLite && <script nonce={mark} dangerouslySetInnerHTML={{ __html: ANNOUNCE_JS }} />}
        <link rel="icon" href={look?.icon ?? "/favicon.svg"} />
        {look?.icon && <link rel="apple-touch-icon" href={look.icon} />}
        {!isLite &&
          look?.fontFiles.map((font) => (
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
