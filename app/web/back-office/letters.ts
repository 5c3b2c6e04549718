import type { LoaderFunctionArgs } from "@remix-run/node";
import { findBatch } from "~/domain/batches/records";
import { namesToType } from "~/domain/catalogue/named";
import { findLetter, type Letter } from "~/domain/marketing/letters";
import { randomToken } from "~/domain/random";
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
function startOf(params: URLSearchParams): Start {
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

/** What the form opens with. */
export function letterValues(request: Request, letter: Letter | undefined) {
  const { subject, body, productIds, code, audience } =
    letter ?? startOf(new URL(request.url).searchParams);
  return {
    ...audience,
    minSpend: typedNaira(audience.minSpend ?? null),
    subject,
    body,
    code,
    products: namesToType(productIds).join("\n"),
    formId: randomToken(),
  };
}
