import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { currentShopper } from "~/web/guards";
import { belongingsOf, makeChange } from "~/web/storefront/changes";

// The shop's own pages call this to change the cart and wishlist without loading anything else.

export async function loader({ request }: LoaderFunctionArgs) {
  const belongings = belongingsOf(await currentShopper(request));
  return json({ belongings }, { headers: { "Cache-Control": "private, no-store" } });
}

export async function action({ request }: ActionFunctionArgs) {
  const { shopper, headers, outcome } = await makeChange(request);
  return json({ ...outcome, belongings: belongingsOf(shopper) }, { headers });
}
