import type { LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Price } from "~/components/catalogue/price";
import { Page } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { findCartId } from "~/domain/cart/carts";
import { findProduct } from "~/domain/catalogue/detail";
import { productPath, type ProductDetail } from "~/lib/catalogue";
import { pageTitle } from "~/lib/page-title";
import { currentShopper } from "~/web/guards";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const cartId = findCartId(await currentShopper(request));
  return { product: found(findProduct(params.id ?? "", cartId), "No product found") };
}

export const meta = pageTitle(({ product }: { product: ProductDetail }) => product.name);

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Product() {
  const { product } = useLoaderData<typeof loader>();
  return (
    <Page title={product.name} intro={product.description} narrow>
      {product.variants[0] && <Price tag={product.variants[0]} />}
      <Form method="post" action="/cart" className="stack">
        <input type="hidden" name="productId" value={product.id} />
        <input type="hidden" name="returnTo" value={productPath(product)} />
        {product.options.map((option, position) => (
          <fieldset key={option.name}>
            <legend>{option.name}</legend>
            {option.values.map((value) => (
              <label key={value}>
                <input type="radio" name={`option${position}`} value={value} /> {value}
              </label>
            ))}
          </fieldset>
        ))}
        <label>
          Quantity <input type="number" name="quantity" min={1} defaultValue={1} />
        </label>
        <SubmitButton name="intent" value="add">
          Add to Cart
        </SubmitButton>
      </Form>
    </Page>
  );
}
