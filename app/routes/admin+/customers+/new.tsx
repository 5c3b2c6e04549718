import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { ContactFields } from "~/components/admin/customers/parts";
import { AdminPage, Panel } from "~/components/admin/page";
import { fieldsOf } from "~/components/forms/field-at";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { enterCustomer } from "~/domain/customers/changes";
import { pageTitle } from "~/lib/page-title";
import { personSchema } from "~/lib/schemas/customers";
import { customerPath } from "~/web/back-office/customers";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  return null;
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "handle-orders");
  return handleForm(await readForm(request), personSchema, (person) => {
    const { id, isNew } = enterCustomer(person);
    return isNew
      ? redirectWithNotice(customerPath(id), "success", "Customer added")
      : redirectWithNotice(
          customerPath(id),
          "warning",
          "This customer is here already, so nothing was added",
        );
  });
}

export const meta = pageTitle("Add a customer");

export default function NewCustomer() {
  const [form] = useShopForm();
  const field = fieldsOf(form);
  return (
    <AdminPage title="Add a customer" back={{ to: "/admin/customers", label: "Customers" }} narrow>
      <Panel>
        <p className="small muted">One of a phone, an email and a handle is enough.</p>
        <ShopForm form={form}>
          <Field field={field("name")} label="Name" autoComplete="off" />
          <ContactFields field={field} />
          <div>
            <SubmitButton>Add customer</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
