import type { AppLoadContext, LoaderFunctionArgs, MetaDescriptor } from "@remix-run/node";
import { findCartId } from "~/domain/cart/carts";
import { findProduct } from "~/domain/catalogue/detail";
import { suggestedWith } from "~/domain/catalogue/listing/listing";
import { deliveryRates } from "~/domain/pricing/delivery";
import { reviewsOnShow } from "~/domain/reviews/reading";
import { mayReview } from "~/domain/reviews/writing";
import { getSettings } from "~/domain/settings";
import { isHolding } from "~/domain/stock/holds";
import {
  describeChoice,
  FEW_LEFT,
  productPath,
  type ProductDetail,
} from "~/lib/catalogue/products";
import { markdownToHtml, plainParagraphs } from "~/lib/markdown";
import { KOBO_PER_NAIRA } from "~/lib/money";
import { pagingFrom } from "~/lib/paging";
import { chatLink } from "~/lib/storefront";
import { shorten } from "~/lib/text";
import type { CartOwner } from "~/lib/users";
import { currentCartOwner } from "../guards";
import { originOf } from "../origin";
import { found } from "../responses";
import { shared, shareExceptWith } from "../sharing";
import { pageTags, sharePictureUrl } from "./page-tags";

const REVIEWS_A_PAGE = 6;
const LONGEST_SUMMARY = 280;

/** A page counts units only when few are left, so a sale from plenty changes nothing on it. */
function productFor(cartOwner: CartOwner | null, idOrSlug: string): ProductDetail | undefined {
  const product = findProduct(idOrSlug, findCartId(cartOwner));
  for (const variant of product?.variants ?? []) {
    variant.available = Math.min(variant.available, FEW_LEFT + 1);
  }
  return product;
}

const isReviewer = (cartOwner: CartOwner | null, productId: number) =>
  cartOwner !== null && "userId" in cartOwner && mayReview(cartOwner.userId, productId);

/** Someone who is paying for a product can still have their own units, and its buyer may review it. */
export function exceptItsBuyers(context: AppLoadContext, productId: number): void {
  shareExceptWith(context, (cartOwner) => {
    const cartId = findCartId(cartOwner);
    return (
      (cartId !== undefined && isHolding(cartId, productId)) || isReviewer(cartOwner, productId)
    );
  });
}

/** A product with all that is shown beside it, on its own page or on the home page. */
function onShow(
  request: Request,
  { description, ingredients, directions, ...product }: ProductDetail,
) {
  const { whatsapp } = getSettings("shop");
  const url = originOf(request) + productPath(product);
  const question = `Hello, I have a question about ${product.name}: ${url}`;
  return {
    product,
    prose: {
      description: markdownToHtml(description),
      ingredients: markdownToHtml(ingredients),
      directions: markdownToHtml(directions),
    },
    rates: deliveryRates(),
    askLink: whatsapp && chatLink(whatsapp, question),
  };
}

/** With only the start of its description. */
export function productInBrief(request: Request, idOrSlug: string, cartOwner: CartOwner | null) {
  const product = productFor(cartOwner, idOrSlug);
  if (!product) return null;
  const description = shorten(plainParagraphs(product.description)[0] ?? "", LONGEST_SUMMARY);
  return onShow(request, { ...product, description, ingredients: "", directions: "" });
}

/** The product in schema.org's terms. */
function structuredData(request: Request, product: ProductDetail) {
  const { name, description, brand, rating, reviewCount, hasReviews } = product;
  return {
    "@context": "https://schema.org",
    "@type": "Product",
    name,
    description,
    image: product.pictures.map((picture) => sharePictureUrl(request, picture)),
    ...(brand && { brand: { "@type": "Brand", name: brand } }),
    // Search engines accept only customers' own ratings, never typed ones.
    ...(hasReviews && {
      aggregateRating: { "@type": "AggregateRating", ratingValue: rating, reviewCount },
    }),
    offers: product.variants.map(({ choice, sku, price, available }) => ({
      "@type": "Offer",
      name: describeChoice(choice) || name,
      ...(sku && { sku }),
      url: originOf(request) + productPath(product),
      price: (price / KOBO_PER_NAIRA).toFixed(2),
      priceCurrency: "NGN",
      availability: `https://schema.org/${available > 0 ? "InStock" : "OutOfStock"}`,
    })),
  };
}

function productTags(request: Request, product: ProductDetail): MetaDescriptor[] {
  return [
    ...pageTags(request, {
      type: "product",
      title: product.metaTitle || product.name,
      description: product.metaDescription || product.description,
      path: productPath(product),
      picture: product.pictures[0],
    }),
    ...(product.metaKeywords ? [{ name: "keywords", content: product.metaKeywords }] : []),
    { "script:ld+json": structuredData(request, product) },
  ];
}

function productPage(request: Request, idOrSlug: string, cartOwner: CartOwner | null) {
  const product = found(productFor(cartOwner, idOrSlug), "No product found");
  const { id, hasReviews } = product;
  const description = plainParagraphs(product.description).join("\n");
  const params = new URL(request.url).searchParams;
  const paging = pagingFrom(params, REVIEWS_A_PAGE);
  return {
    ...onShow(request, product),
    reviews: hasReviews ? reviewsOnShow(id, params.get("skin"), paging) : null,
    mayReview: isReviewer(cartOwner, id),
    similar: suggestedWith(product),
    tags: productTags(request, { ...product, description }),
  };
}

/** `which` answers with the product's id or slug. */
export async function loadProductPage(
  { request, context }: LoaderFunctionArgs,
  which: () => string,
) {
  const cartOwner = await currentCartOwner(request);
  const page = shared(context, () => productPage(request, which(), cartOwner));
  exceptItsBuyers(context, page.product.id);
  return page;
}
