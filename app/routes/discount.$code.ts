import type { LoaderFunctionArgs } from "@remix-run/node";
import { findCartId } from "~/domain/cart/carts";
import { keepLinkCode } from "~/domain/cart/checkout-draft";
import { activeCode, whyNeverUsable } from "~/domain/pricing/offers";
import { describeOffer } from "~/domain/pricing/scope";
import { localPath } from "~/lib/local-path";
import { Refusal } from "~/lib/refusal";
import { ensureCartOwner } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

/** The address is the one that Shopify gives a code, so links from an old shop go on working. */
export async function loader({ request, params: { code = "" } }: LoaderFunctionArgs) {
  const { cartOwner, headers } = await ensureCartOwner(request);
  const to = localPath(new URL(request.url).searchParams.get("redirect"));
  const userId = "userId" in cartOwner ? cartOwner.userId : null;

  function apply() {
    const discount = activeCode(code);
    const objection = whyNeverUsable(discount, {
      userId,
      email: null,
      cartId: findCartId(cartOwner),
    });
    if (objection) throw new Refusal(objection);
    keepLinkCode(cartOwner, code.toUpperCase());
    return `${discount.code} is saved for checkout: ${describeOffer(discount)}`;
  }
  return actThenReturn(to, apply, headers);
}
