import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { listInventory } from "~/domain/catalogue/inventory";
import { getProduct, type ProductRow } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { stockByBatch, unitsIn } from "~/domain/stock/ledger";
import { sum } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { newProductSchema, productChangesSchema } from "~/lib/schemas/product";
import { addSentProduct, editSentProduct } from "../../product-input";
import { imageUrl, storeUploadedImage } from "../../uploads";
import { call } from "../call";
import { isFields, parseInput, rowId, type Fields } from "../input";
import { list, listQuery } from "../lists";
import { messageShape } from "../shapes/common";
import { productShape, toProduct, toProducts, type ApiProduct } from "../shapes/product";

/** Fields where a form's empty box means "not given". */
const NUMBERS = ["price", "discountPrice", "discount", "countInStock", "rating", "numReviews"];

/** Gives each field the one name that the product form uses. */
function inOneSpelling(fields: Fields, otherImages: unknown[]): Fields {
  const cover = fields.image ?? fields.cloudinaryImage;
  const spelled: Fields = {
    ...fields,
    countInStock: fields.countInStock ?? fields.count,
    sizes: fields.sizes ?? fields.size,
    skinColor: fields.skinColor ?? fields.color,
    collections: fields.collections ?? fields.collection,
    images: fields.images ?? (cover ? [{ url: cover }, ...otherImages] : undefined),
  };
  for (const name of NUMBERS.filter((name) => spelled[name] === "")) {
    spelled[name] = name.startsWith("discount") ? null : undefined;
  }
  return spelled;
}

const newProductInput = z.preprocess((body) => {
  if (!isFields(body)) return body;
  const hasTwo = body.image && body.cloudinaryImage;
  return inOneSpelling(body, hasTwo ? [{ url: body.cloudinaryImage }] : []);
}, newProductSchema);

/**
 * Clients send back the whole product with one spelling of a field changed. Whatever is as the
 * shop has it is dropped, so that the changed spelling wins.
 */
function changesTo(current: ApiProduct, sent: Fields) {
  const known: Fields = current;
  const changed = Object.entries(sent).filter(
    ([name, value]) => !isDeepStrictEqual(value, known[name]),
  );
  return parseInput(
    productChangesSchema,
    inOneSpelling(Object.fromEntries(changed), current.images.slice(1)),
  );
}

function undeleted(id: string) {
  const product = getProduct(rowId(id));
  return existing(product.archivedAt === null ? product : null, "Product");
}

/** The API's count is of all the variants, and leaves out stopped batches, which are still on hand. */
function firstCountFor(product: ProductRow, total: number): number {
  const [first, ...others] = stockItemsOf(product).map(({ id, onHand }) => {
    const stopped = unitsIn(stockByBatch(id).stopped);
    return { isShared: id === product.stockItemId, stopped, sellable: onHand - stopped };
  });
  const elsewhere = first?.isShared ? sum(others.map(({ sellable }) => sellable)) : 0;
  if (total < elsewhere) {
    throw new Refusal(
      `Variants with counts of their own have ${elsewhere}, so the count cannot be less`,
    );
  }
  return total - elsewhere + (first?.stopped ?? 0);
}

const { $schema, ...changesDocumentation } = z.toJSONSchema(productChangesSchema, { io: "input" });

const edit = (path: string) =>
  call({
    method: "PUT",
    path,
    summary: "Change a product; what is left out stays as it is",
    access: "admin",
    input: z.looseObject({}).meta(changesDocumentation),
    output: productShape,
    run({ request, id, input, user }) {
      const product = undeleted(id);
      const changes = changesTo(toProduct(request, product), input);
      if (changes.countInStock !== undefined) {
        changes.countInStock = firstCountFor(product, changes.countInStock);
      }
      editSentProduct(product.id, changes, { actorId: user.id });
      return toProduct(request, product);
    },
  });

export const productEditCalls = [
  call({
    method: "GET",
    path: "/admin/products",
    summary: "List products, drafts too",
    access: "admin",
    input: listQuery.extend({ search: z.string().optional() }),
    output: z.array(productShape),
    run: ({ request, ...asking }) =>
      toProducts(
        request,
        list(asking, (paging) => listInventory(asking.input, paging)),
      ),
  }),
  call({
    method: "POST",
    path: "/products",
    summary: "Add a product",
    access: "admin",
    input: newProductInput,
    output: productShape,
    status: 201,
    run: ({ request, input, user }) => toProduct(request, addSentProduct(input, user.id)),
  }),
  edit("/products/{id}"),
  edit("/admin/products/{id}"),
  call({
    method: "DELETE",
    path: "/products/{id}",
    summary: "Delete a product; the back office can restore it",
    access: "admin",
    output: messageShape,
    run({ id, user }) {
      archiveProduct(undeleted(id).id, user.id);
      return { message: "Product deleted successfully!" };
    },
  }),
  call({
    method: "POST",
    path: "/upload",
    summary: "Store a picture",
    access: "admin",
    upload: true,
    output: z.object({ imageUrl: z.string() }),
    async run({ request }) {
      const picture = await storeUploadedImage(request);
      return { imageUrl: imageUrl(request, picture) };
    },
  }),
];
