import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Params } from "@remix-run/react";
import { findBatch } from "~/domain/batches/records";
import type { InventoryFilters } from "~/domain/catalogue/inventory";
import { findAnyProduct, type ProductRow } from "~/domain/catalogue/products";
import { PRODUCT_STATES, type ProductHeading, type ProductState } from "~/lib/catalogue/inventory";
import { requirePermission } from "../guards";
import { found, seeOther } from "../responses";

export function productIn({ id }: Params): ProductRow {
  return found(findAnyProduct(Number(id) || 0), "No product found");
}

/** The count that the address names, or else the product's first. */
export function chosenItem<Item extends { id: number }>(request: Request, items: Item[]): Item {
  const wanted = new URL(request.url).searchParams.get("item");
  return found(wanted ? items.find(({ id }) => String(id) === wanted) : items[0]);
}

/** The loader of a route that is only a button, which a login can lead back to. */
export async function toEditForm({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return seeOther(`/admin/products/${productIn(params).id}/edit`);
}

export function headingOf({ id, slug, name, draft, archivedAt }: ProductRow): ProductHeading {
  return { id, slug, name, draft, deleted: archivedAt !== null };
}

/** Guards a route under /admin/batches/:id. */
export async function requireBatch({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const batch = found(findBatch(Number(params.id) || 0), "Batch not found");
  return { admin, batch, home: `/admin/batches/${batch.id}` };
}

export function inventoryFiltersIn(params: URLSearchParams): InventoryFilters {
  const states = Object.keys(PRODUCT_STATES) as ProductState[];
  return {
    search: params.get("search")?.trim(),
    category: params.get("category") ?? undefined,
    brand: params.get("brand") ?? undefined,
    state: states.find((state) => state === params.get("status")),
  };
}
