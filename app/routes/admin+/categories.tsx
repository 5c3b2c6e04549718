import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Rows } from "~/components/admin/rows";
import { fieldsOf } from "~/components/forms/field-at";
import { HiddenField } from "~/components/forms/field-group";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { listCategories } from "~/domain/catalogue/categories";
import { productsIn, saveCategories } from "~/domain/catalogue/category-list";
import { pageTitle } from "~/lib/page-title";
import { categoriesSchema } from "~/lib/schemas/product-form";
import { plural } from "~/lib/text";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { categories: listCategories().map((one) => ({ ...one, products: productsIn(one.id) })) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return handleForm(await readForm(request), categoriesSchema, ({ categories }) => {
    saveCategories(categories);
    return redirectWithNotice("/admin/categories", "success", "Categories saved");
  });
}

export const meta = pageTitle("Categories");

export default function Categories() {
  const { categories } = useLoaderData<typeof loader>();
  const [form] = useShopForm({ defaultValue: { categories } });
  const field = fieldsOf(form);

  return (
    <AdminPage title="Categories" narrow>
      <ShopForm form={form}>
        <Panel>
          <Rows
            field={field}
            name="categories"
            noun="Category"
            stored={categories.length}
            blank={1}
          >
            {(own, number) => {
              const category = categories[number - 1];
              const hint = category && `${plural(category.products, "product")} · ${category.slug}`;
              return (
                <>
                  <HiddenField field={own("id")} />
                  <Field
                    field={own("name")}
                    label={category ? "Name" : "New category"}
                    hint={hint}
                  />
                </>
              );
            }}
          </Rows>
        </Panel>
        <div>
          <SubmitButton>Save categories</SubmitButton>
        </div>
      </ShopForm>
    </AdminPage>
  );
}
