import type { LoaderFunctionArgs } from "@remix-run/node";
import { codeIn, findCartRow } from "~/domain/cart/carts";
import { keepLinkCode } from "~/domain/cart/checkout-draft";
import { fillCart } from "~/domain/cart/fill";
import { findCode } from "~/domain/pricing/discounts";
import { linesInLink } from "~/lib/marketing/links";
import { ensureCartOwner } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  const params = new URL(request.url).searchParams;
  const lines = linesInLink(params.get("items") ?? "");
  if (lines.length === 0) return redirectWithNotice("/cart", "error", "That link is not complete");

  const { cartOwner, headers } = await ensureCartOwner(request);
  const problems = fillCart(cartOwner, lines);
  const code = findCode(params.get("code") ?? "")?.code;
  // One that they have been given since may be better.
  if (code && !codeIn(findCartRow(cartOwner))) keepLinkCode(cartOwner, code);

  if (problems.length === 0) return seeOther("/cart", headers);
  return redirectWithNotice("/cart", "warning", problems.join(" "), headers);
}
