import type { CSSProperties } from "react";
import type { Theme } from "~/lib/brand/brand";

// Mail readers drop style sheets, variables and web fonts, so the shop's look is repeated inline.
const SERIF = "Georgia, 'Times New Roman', serif";
const SANS = "Helvetica, Arial, sans-serif";

export const AMOUNT: CSSProperties = { paddingLeft: 16, textAlign: "right", whiteSpace: "nowrap" };

export type Styles = ReturnType<typeof stylesFor>;

export function stylesFor({ palette, fonts }: Theme) {
  const { ground, ink, muted, accent } = palette;
  const rule = `1px solid ${palette.rule}`;
  const headings = fonts === "modern" ? SANS : SERIF;
  return {
    body: { margin: 0, padding: "24px 12px", background: ground },
    sheet: { maxWidth: 560, margin: "0 auto", color: ink, font: `15px/1.6 ${SANS}` },
    brand: { padding: "8px 0 24px", font: `28px/1.2 ${headings}`, textAlign: "center" },
    // A logo goes on the card's white, since its JPEG has no clear parts.
    logo: { display: "block", margin: "0 auto 24px", maxWidth: "100%", height: "auto" },
    card: { padding: "32px 24px", border: rule, background: "#ffffff", wordBreak: "break-word" },
    heading: { margin: "0 0 16px", font: `26px/1.2 ${headings}` },
    paragraph: { margin: "0 0 16px" },
    button: {
      display: "inline-block",
      marginTop: 8,
      padding: "13px 28px",
      borderRadius: 4,
      background: accent,
      color: "#ffffff",
      fontWeight: "bold",
      textDecoration: "none",
    },
    eyebrow: {
      margin: "32px 0 4px",
      color: muted,
      font: `bold 12px/1.4 ${SANS}`,
      letterSpacing: 1.4,
      textTransform: "uppercase",
    },
    line: { padding: "12px 0", borderBottom: rule, verticalAlign: "top" },
    thumbnail: { width: 96, padding: "12px 16px 12px 0", borderTop: rule },
    product: { padding: "12px 0", borderTop: rule },
    link: { color: accent, fontWeight: "bold" },
    sum: { paddingTop: 8 },
    total: { paddingTop: 12, fontSize: 18, fontWeight: "bold" },
    muted: { color: muted, fontSize: 13 },
    footer: { padding: "24px 12px", color: muted, fontSize: 13, textAlign: "center" },
  } satisfies Record<string, CSSProperties>;
}
