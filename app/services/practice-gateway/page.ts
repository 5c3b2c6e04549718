import escapeHtml from "escape-html";
import { formatNaira } from "~/lib/money";
import type { Transaction } from "./books";

const STYLE = `
  body { margin: 0; background: #eef2f5; color: #14232e; font: 16px/1.5 system-ui, sans-serif; }
  main { max-width: 22rem; margin: 10vh auto; padding: 2rem 1.5rem; background: #fff; border-radius: 12px; }
  h1 { margin: 0; font-size: 1.1rem; }
  strong { display: block; margin-top: 1.5rem; font-size: 2.25rem; line-height: 1.2; }
  p { margin: 0.25rem 0 1rem; color: #4a5b68; overflow-wrap: anywhere; }
  [role="alert"] { padding: 0.75rem; background: #fdeceb; color: #8f1d14; border-radius: 8px; }
  button { width: 100%; min-height: 48px; margin-top: 0.5rem; border: 1px solid #7d8c98; border-radius: 8px; background: #fff; color: inherit; font: inherit; cursor: pointer; }
  button[value="pay"] { border-color: #0a6b47; background: #0a6b47; color: #fff; font-weight: 600; }
`;

/** Plain HTML, so that the demo can be bought from without JavaScript. */
export function paymentPage({ amount, customer, status }: Transaction): Response {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Practice gateway</title>
<style>${STYLE}</style>
<main>
  <h1>Practice gateway</h1>
  <p>This page stands in for Paystack. No money moves.</p>
  <strong>${formatNaira(amount)}</strong>
  <p>${escapeHtml(customer.email)}</p>
  ${status === "failed" ? '<p role="alert">The card was declined. Try again, or cancel.</p>' : ""}
  <form method="post">
    <button name="choice" value="pay">Pay ${formatNaira(amount)}</button>
    <button name="choice" value="decline">Decline the card</button>
    <button name="choice" value="cancel">Cancel payment</button>
  </form>
</main>
</html>`;
  return new Response(html, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" },
  });
}
