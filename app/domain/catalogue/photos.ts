import { and, gt, isNull, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { nameWithChoice, MOST_PICTURES } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { uploadedPicture } from "../media";
import { countRows } from "../rows";
import { changeProduct } from "./editing/save";
import { hasNoPhoto } from "./inventory";

/** What a photo is of. */
export interface Subject {
  productId: number;
  /** Only for one of several variants. */
  variantId: number | null;
  name: string;
}

const keyOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

/** "Shea Butter (2).jpg" is tried whole, then as "Shea Butter". */
function readingsOf(fileName: string): string[] {
  const stem = fileName.replace(/\.(jpe?g|png|webp|gif|avif)$/i, "");
  return [stem, stem.replace(/(\s*\(\d+\)|[\s_-]+(\d{1,2}|front|back|side|copy))$/i, "")].map(
    keyOf,
  );
}

/** Makes a function that finds what a file's name may mean: by SKU or barcode, or else by name. */
export function subjectFinder(): (fileName: string) => Subject[] {
  const rows = db.all<{
    productId: number;
    id: number;
    name: string;
    choice: string;
    draft: number;
    productSku: string;
    sku: string | null;
    barcode: string | null;
  }>(sql`
    SELECT product_id AS productId, variants.id, name, choice, draft, products.sku AS productSku, variants.sku, barcode
    FROM products CROSS JOIN variants ON product_id = products.id WHERE archived_at IS NULL AND NOT archived`);
  const byCode = new Map<string, Map<string, Subject>>();
  const byName = new Map<string, Map<string, Subject>>();
  const add = (index: typeof byCode, text: string | null, subject: Subject) => {
    const key = keyOf(text ?? "");
    if (key)
      index.set(
        key,
        (index.get(key) ?? new Map()).set(`${subject.productId} ${subject.variantId}`, subject),
      );
  };

  let last: number | undefined;
  for (const { productId, id, name, choice, productSku, sku, barcode } of rows) {
    const whole = { productId, variantId: null, name };
    if (productId !== last) {
      add(byCode, productSku, whole);
      add(byName, name, whole);
    }
    last = productId;
    const own =
      choice === "{}"
        ? whole
        : { productId, variantId: id, name: nameWithChoice(name, JSON.parse(choice)) };
    if (sku !== productSku) add(byCode, sku, own);
    add(byCode, barcode, own);
    add(byName, own.name, own);
  }
  const drafts = new Set(rows.filter(({ draft }) => draft).map(({ productId }) => productId));
  return (fileName) => {
    const found = readingsOf(fileName).flatMap((key) => byCode.get(key) ?? byName.get(key) ?? []);
    const subjects = [...(found[0]?.values() ?? [])];
    // An old shop's export often has a retired copy of a product beside the one on sale.
    const published = subjects.filter(({ productId }) => !drafts.has(productId));
    return published.length > 0 ? published : subjects;
  };
}

/** Adds it once, however often it is sent. A variant keeps a picture that it already has. */
export function addPhoto(
  { productId, variantId }: Omit<Subject, "name">,
  key: string,
  actorId: number,
): void {
  changeProduct(productId, { actorId }, (product) => {
    if (!product.pictures.some((picture) => picture.key === key)) {
      if (product.pictures.length >= MOST_PICTURES)
        throw new Refusal(`${product.name} already has ${MOST_PICTURES} images`);
      product.pictures = [...product.pictures, uploadedPicture(key, product.name)];
    }
    const variant = product.variants.find(({ id }) => id === variantId);
    if (variant) variant.pictureKey ??= key;
  });
}

const isWaiting = and(isNull(products.archivedAt), hasNoPhoto);

export const countWithoutPhoto = () => countRows(products, isWaiting);

export function nextWithoutPhoto(afterId: number) {
  const { id, name, brand, sku } = products;
  return db
    .select({ id, name, brand, sku })
    .from(products)
    .where(and(isWaiting, gt(id, afterId)))
    .orderBy(id)
    .get();
}
