import { Form } from "@remix-run/react";
import type { ReactNode } from "react";
import type { ProductHeading } from "~/lib/catalogue/inventory";
import { productPath } from "~/lib/catalogue/products";
import { Badge } from "../../ui/badge";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { AdminPage } from "../page";
import { Sections } from "../sections";

export const BACK_TO_PRODUCTS = { to: "/admin/products", label: "Products" };

type Named = Pick<ProductHeading, "id" | "name">;

function PostButton({ to, label, name }: { to: string; label: string; name: string }) {
  return (
    <Form method="post" action={to}>
      <SubmitButton variant="quiet" small aria-label={`${label} ${name}`}>
        {label}
      </SubmitButton>
    </Form>
  );
}

export function DeleteOrRestore({ id, name, deleted }: Named & { deleted: boolean }) {
  return deleted ? (
    <PostButton to={`/admin/products/${id}/restore`} label="Restore" name={name} />
  ) : (
    <ConfirmLink to={`/admin/products/${id}/delete`} question={`Delete ${name}?`}>
      Delete<span className="visually-hidden"> {name}</span>
    </ConfirmLink>
  );
}

function Actions({ product }: { product: ProductHeading }) {
  const { id, name, draft, deleted } = product;
  return (
    <>
      {draft || deleted ? (
        <Badge tone={deleted ? "bad" : "plain"}>{deleted ? "Deleted" : "Draft"}</Badge>
      ) : (
        <ButtonLink variant="quiet" small to={productPath(product)}>
          View in shop
        </ButtonLink>
      )}
      <PostButton to={`/admin/products/${id}/duplicate`} label="Duplicate" name={name} />
      <DeleteOrRestore {...product} />
    </>
  );
}

/** The frame around a product's details, variants, stock and prices. */
export function ProductPage({
  product,
  children,
}: {
  product: ProductHeading;
  children: ReactNode;
}) {
  const home = `/admin/products/${product.id}`;
  const links = [
    { to: `${home}/edit`, label: "Details" },
    { to: `${home}/variants`, label: "Variants" },
    { to: `${home}/stock`, label: "Stock" },
    { to: `${home}/prices`, label: "Prices" },
    { to: `${home}/refills`, label: "Refills" },
  ];
  return (
    <AdminPage title={product.name} back={BACK_TO_PRODUCTS} actions={<Actions product={product} />}>
      <Sections label="Product" links={links} />
      {children}
    </AdminPage>
  );
}
