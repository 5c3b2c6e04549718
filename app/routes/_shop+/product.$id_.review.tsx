import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { ReviewForm } from "~/components/product/review-form";
import { Page } from "~/components/shop/page";
import { Callout } from "~/components/ui/callout";
import { findProduct } from "~/domain/catalogue/detail";
import { findOwnReview } from "~/domain/reviews/reading";
import { mayReview, saveReview } from "~/domain/reviews/writing";
import { productPath } from "~/lib/catalogue/products";
import { pageTitle } from "~/lib/page-title";
import { reviewSchema } from "~/lib/schemas/reviews";
import { handleForm, readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const { id, slug, name } = found(findProduct(params.id ?? ""), "No product found");
  const own = findOwnReview(user.id, id);
  return {
    product: { slug, name },
    hasReceived: mayReview(user.id, id),
    isHidden: own?.hidden ?? false,
    isNew: !own,
    draft: {
      rating: String(own?.rating ?? ""),
      body: own?.body ?? "",
      skinColour: own?.skinColour ?? "",
      author: own?.author ?? user.name.split(" ")[0] ?? "",
    },
  };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request);
  const product = found(findProduct(params.id ?? ""), "No product found");
  return handleForm(await readForm(request), reviewSchema, (review) => {
    saveReview(user.id, product.id, review);
    const page = `${productPath(product)}#reviews`;
    return redirectWithNotice(page, "success", "Thank you for your review");
  });
}

export const meta = pageTitle("Write a review");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function WriteReview() {
  const { product, hasReceived, isHidden, isNew, draft } = useLoaderData<typeof loader>();
  return (
    <Page
      title={isNew ? "Write a review" : "Change your review"}
      intro={<Link to={productPath(product)}>{product.name}</Link>}
      narrow
    >
      {isHidden && <Callout>The shop has hidden your review.</Callout>}
      {hasReceived ? (
        <ReviewForm draft={draft} />
      ) : (
        <Callout>You can review this product once your order of it has been delivered.</Callout>
      )}
    </Page>
  );
}
