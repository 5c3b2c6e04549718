import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { fieldsOf } from "~/components/forms/field-at";
import { Field, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Page } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { findProduct } from "~/domain/catalogue/detail";
import { askForAlert } from "~/domain/stock/alerts";
import { describeChoice, productPath } from "~/lib/catalogue/products";
import { pageTitle } from "~/lib/page-title";
import { alertSchema } from "~/lib/schemas/reviews";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { currentUser } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const { slug, name, variants } = found(findProduct(params.id ?? ""), "No product found");
  const soldOut = variants
    .filter(({ available }) => available === 0)
    .map(({ id, choice }) => ({ id, label: describeChoice(choice) || name }));
  const wanted = Number(new URL(request.url).searchParams.get("variant"));
  const chosen = soldOut.find(({ id }) => id === wanted) ?? soldOut[0];
  const email = (await currentUser(request))?.email ?? "";
  return { product: { slug, name }, soldOut, defaultValue: { email, variantId: chosen?.id } };
}

export async function action({ request, params, context }: ActionFunctionArgs) {
  const form = await readForm(request);
  const product = found(findProduct(params.id ?? ""), "No product found");
  return handleForm(form, alertSchema, ({ email, variantId }) => {
    askForAlert(email, variantId, clientAddress(context));
    return redirectWithNotice(productPath(product), "success", "We will email you when it is back");
  });
}

export const meta = pageTitle("Tell me when it is back");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Notify() {
  const { product, soldOut, defaultValue } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue });
  const field = fieldsOf(form);
  const intro = <Link to={productPath(product)}>{product.name}</Link>;
  return (
    <Page title="Tell me when it is back" intro={intro} narrow>
      {soldOut.length === 0 ? (
        <Callout tone="good">Good news: it is in stock now.</Callout>
      ) : (
        <ShopForm form={form}>
          <SelectField field={field("variantId")} label="Waiting for">
            {soldOut.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
          <Field
            field={field("email")}
            label="Email"
            hint="You get one email, and are not added to any list."
            type="email"
            autoComplete="email"
          />
          <SubmitButton>Email me</SubmitButton>
        </ShopForm>
      )}
    </Page>
  );
}
