import type { CSSProperties } from "react";

// Mail readers drop style sheets, variables and web fonts, so the shop's look is repeated inline.
const INK = "#33211a";
const MUTED = "#6b574b";
const RULE = "1px solid #e2d6c7";
const SERIF = "Georgia, 'Times New Roman', serif";
const SANS = "Helvetica, Arial, sans-serif";

export const styles = {
  body: { margin: 0, padding: "24px 12px", background: "#faf6f0" },
  sheet: { maxWidth: 560, margin: "0 auto", color: INK, font: `15px/1.6 ${SANS}` },
  brand: { padding: "8px 0 24px", font: `28px/1.2 ${SERIF}`, textAlign: "center" },
  card: { padding: "32px 24px", border: RULE, background: "#fffdfa", wordBreak: "break-word" },
  heading: { margin: "0 0 16px", font: `26px/1.2 ${SERIF}` },
  paragraph: { margin: "0 0 16px" },
  button: {
    display: "inline-block",
    marginTop: 8,
    padding: "13px 28px",
    borderRadius: 4,
    background: "#a4472a",
    color: "#ffffff",
    fontWeight: "bold",
    textDecoration: "none",
  },
  eyebrow: {
    margin: "32px 0 4px",
    color: MUTED,
    font: `bold 12px/1.4 ${SANS}`,
    letterSpacing: 1.4,
    textTransform: "uppercase",
  },
  line: { padding: "12px 0", borderBottom: RULE, verticalAlign: "top" },
  sum: { paddingTop: 8 },
  total: { paddingTop: 12, fontSize: 18, fontWeight: "bold" },
  amount: { paddingLeft: 16, textAlign: "right", whiteSpace: "nowrap" },
  muted: { color: MUTED, fontSize: 13 },
  footer: { padding: "24px 12px", color: MUTED, fontSize: 13, textAlign: "center" },
} satisfies Record<string, CSSProperties>;
