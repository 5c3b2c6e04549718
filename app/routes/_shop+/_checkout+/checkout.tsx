import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Field, FieldRow, SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { LineList } from "~/components/orders/line-list";
import { Totals } from "~/components/orders/totals";
import { Page, WithSummary } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { viewCart } from "~/domain/cart/view";
import { openCheckout } from "~/domain/orders/checkout";
import { quote } from "~/domain/pricing/quote";
import { getSettings } from "~/domain/settings";
import type { Address } from "~/lib/address";
import { STATES } from "~/lib/nigeria";
import { pageTitle } from "~/lib/page-title";
import { checkoutSchema } from "~/lib/schemas/checkout";
import { handleForm, readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";
import { seeOther } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  const { id: userId, email } = await requireUser(request);
  const { lines } = viewCart({ userId });
  if (lines.length === 0) throw redirect("/cart");
  return { email, lines, totals: quote(lines, { customer: { userId, email }, destination: {} }) };
}

export async function action({ request }: ActionFunctionArgs) {
  const buyer = await requireUser(request);
  const schema = checkoutSchema(getSettings("checkout"));
  return handleForm(await readForm(request), schema, ({ code, shownTotal, ...address }) =>
    seeOther(`/checkout/${openCheckout({ buyer, address, code, shownTotal })}`),
  );
}

export const meta = pageTitle("Checkout");

export default function Checkout() {
  const { email, lines, totals } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<Record<keyof Address | "email", string>>({
    defaultValue: { country: "Nigeria" },
  });
  return (
    <Page title="Checkout">
      <WithSummary
        summary={
          <>
            <LineList lines={lines} />
            <Totals totals={totals} />
          </>
        }
      >
        <ShopForm form={form}>
          <input type="hidden" name="shownTotal" value={totals.total} />
          <Field field={fields.email} label="Email" defaultValue={email} readOnly />
          <FieldRow>
            <Field field={fields.firstName} label="First name" autoComplete="given-name" required />
            <Field field={fields.lastName} label="Last name" autoComplete="family-name" required />
          </FieldRow>
          <Field field={fields.address} label="Address" autoComplete="street-address" required />
          <FieldRow>
            <Field field={fields.city} label="City" autoComplete="address-level2" required />
            <SelectField field={fields.state} label="State" autoComplete="address-level1">
              <option value="">Choose a state</option>
              {STATES.map((state) => (
                <option key={state}>{state}</option>
              ))}
            </SelectField>
          </FieldRow>
          <FieldRow>
            <Field field={fields.postalCode} label="Postal code" autoComplete="postal-code" />
            <Field field={fields.country} label="Country" autoComplete="country-name" required />
          </FieldRow>
          <Field field={fields.phone} label="Phone" type="tel" autoComplete="tel" required />
          <SubmitButton>Continue to payment</SubmitButton>
        </ShopForm>
      </WithSummary>
    </Page>
  );
}
