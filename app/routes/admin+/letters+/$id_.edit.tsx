import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { FilterFields } from "~/components/admin/customers/filters";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { EchoedField, HiddenField } from "~/components/forms/field-group";
import { CheckboxField, Field, FieldRow, TextareaField, typed } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { productsNamed } from "~/domain/catalogue/named";
import { findAnyProduct } from "~/domain/catalogue/products";
import { tagsInUse } from "~/domain/customers/list";
import { addLetter, changeLetter } from "~/domain/marketing/letters";
import { randomToken } from "~/domain/random";
import { MOST_PRODUCTS } from "~/lib/marketing/letters";
import { pageTitle } from "~/lib/page-title";
import { letterSchema } from "~/lib/schemas/marketing";
import { letterValues, requireLetter, startOf } from "~/web/back-office/letters";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

/** /admin/letters/new/edit is the same form with no letter behind it. */
async function letterAt(args: LoaderFunctionArgs) {
  await requirePermission(args.request, "manage-people");
  return args.params.id === "new" ? undefined : (await requireLetter(args)).letter;
}

export async function loader(args: LoaderFunctionArgs) {
  const letter = await letterAt(args);
  const written = letter ?? startOf(new URL(args.request.url).searchParams);
  const values = { ...withOpened(letterValues(written)), formId: randomToken() };
  return {
    id: letter?.id,
    hasStarted: Boolean(letter?.startedAt),
    values,
    product: findAnyProduct(values.productId ?? 0)?.name,
    // A tag that no one has any more must not turn into "Any" on saving.
    tags: [...new Set([...tagsInUse(), ...(values.tag ? [values.tag] : [])])],
  };
}

export async function action(args: ActionFunctionArgs) {
  const letter = await letterAt(args);
  const form = await readForm(args.request);
  const clashes = letter ? keepOthersChanges(form, letterValues(letter)) : [];
  return handleForm(
    form,
    letterSchema,
    (sent) => {
      const { subject, body, code, products, formId, ...audience } = sent;
      const productIds = productsNamed(products, "products");
      const written = { subject, body, code, productIds, audience };
      if (letter) changeLetter(letter.id, written);
      return seeOther(`/admin/letters/${letter?.id ?? addLetter(written, formId)}`);
    },
    clashes,
  );
}

export const meta = pageTitle("Write a letter");

export default function WriteLetter() {
  const { id, hasStarted, values, product, tags } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: values });
  const field = fieldsOf(form);
  return (
    <AdminPage
      title="Write a letter"
      back={
        id
          ? { to: `/admin/letters/${id}`, label: "The letter" }
          : { to: "/admin/letters", label: "Letters" }
      }
      narrow
    >
      <ShopForm form={form}>
        <EchoedField field={field("opened")} />
        <HiddenField field={field("formId")} />
        <Panel>
          <Field field={field("subject")} label="Subject" autoComplete="off" required />
          <TextareaField
            field={field("body")}
            label="Message"
            hint="Leave an empty line between paragraphs."
            rows={8}
            required
          />
          <TextareaField
            field={field("products")}
            label="Products (optional)"
            hint={`Up to ${MOST_PRODUCTS}, one on each line: its name or its link.`}
            rows={3}
          />
          <Field
            field={field("code")}
            label="Discount code (optional)"
            hint="The letter's links apply it."
            autoCapitalize="characters"
            autoComplete="off"
          />
        </Panel>
        {!hasStarted && (
          <Panel title="Who gets it">
            <p className="small muted">
              Only people who agreed to news and offers. Leave these empty to write to all of them.
            </p>
            {product && (
              <CheckboxField
                field={field("productId")}
                label={`Bought ${product}`}
                value={values.productId}
                defaultChecked={Boolean(typed(field("productId")))}
              />
            )}
            <FieldRow>
              <Field field={field("search")} label="Name, phone or email has" autoComplete="off" />
              <FilterFields field={field} tags={tags} />
            </FieldRow>
          </Panel>
        )}
        <div>
          <SubmitButton>Save and preview</SubmitButton>
        </div>
      </ShopForm>
    </AdminPage>
  );
}
