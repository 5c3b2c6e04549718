import type { LoaderFunctionArgs } from "@remix-run/node";
import { findBatch } from "~/domain/batches/records";
import { namesToType } from "~/domain/catalogue/named";
import { findLetter } from "~/domain/marketing/letters";
import type { Audience, LetterText } from "~/lib/marketing/letters";
import { typedNaira } from "~/lib/money";
import { customerFilterFrom } from "~/lib/schemas/customers";
import { bestBefore } from "~/lib/stock/batches";
import { requirePermission } from "../guards";
import { found } from "../responses";

/** Guards a route under /admin/letters/:id. */
export async function requireLetter({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  const letter = found(findLetter(Number(params.id) || 0), "Letter not found");
  return { admin, letter, home: `/admin/letters/${letter.id}` };
}

type Start = LetterText & { audience: Audience };

/** A new letter starts from the filter in its address, or as an offer of a batch to its product's buyers. */
export function startOf(params: URLSearchParams): Start {
  const batch = findBatch(Number(params.get("batch")) || 0);
  if (!batch) {
    const { hasConsent, ...audience } = customerFilterFrom(params).filter;
    return { subject: "", body: "", productIds: [], code: null, audience };
  }
  const { productId, productName, expiresAt } = batch;
  return {
    subject: `${productName}, while it lasts`,
    body: `You have bought ${productName} from us before, so we are telling you first.\n\nWe have a few that are best before ${bestBefore(expiresAt)}.`,
    productIds: [productId],
    code: null,
    audience: { productId },
  };
}

/** A letter as its form holds it. */
export function letterValues({ subject, body, productIds, code, audience }: Start) {
  const { search, bought, productId, quietDays, tag, minSpend, owing, hasCredit } = audience;
  return {
    subject,
    body,
    products: namesToType(productIds).join("\n"),
    code,
    search,
    bought,
    productId,
    quietDays,
    tag,
    minSpend: typedNaira(minSpend ?? null),
    owing,
    hasCredit,
  };
}
