import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { toCustomerDetail, unjoinedLoginsOf } from "~/domain/customers/detail";
import { eraseCustomer, whyNotErasable } from "~/domain/customers/erase";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { customerIdIn, customerPath, requireRecord } from "~/web/back-office/customers";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";

export async function loader(args: LoaderFunctionArgs) {
  const { record } = await requireRecord(args, "manage-people");
  return {
    customer: toCustomerDetail(record),
    open: whyNotErasable(record),
    logins: unjoinedLoginsOf(record),
  };
}

export async function action(args: ActionFunctionArgs) {
  const admin = await requirePermission(args.request, "manage-people");
  const id = customerIdIn(args);
  try {
    eraseCustomer(id, admin.id);
  } catch (error) {
    return redirectWithNotice(`${customerPath(id)}/erase`, "error", asRefusal(error).message);
  }
  return redirectWithNotice("/admin/customers", "success", "Customer erased");
}

export const meta = pageTitle("Erase a customer");

export default function EraseCustomer() {
  const { customer, open, logins } = useLoaderData<typeof loader>();
  const { id, label, orderCount, login } = customer;
  const back = `/admin/customers/${id}`;

  return (
    <AdminPage title={`Erase ${label}?`} back={{ to: back, label }} narrow>
      <Panel>
        <p>
          {`This removes their name, contacts, addresses, notes, mail, subscription and stock alerts for good${login ? `, and deletes the login ${login.email}` : ""}. `}
          {orderCount > 0 &&
            `The books keep every figure, and no longer say who placed ${plural(orderCount, "order")}.`}
        </p>
        <p className="small muted">
          A bank credit that paid for none of their orders keeps its sender’s name until it is
          deleted.
        </p>
        {logins.length > 0 && (
          <Callout tone="warn">
            {`Not joined to this customer, and so not deleted: the login ${logins.join(", ")}. If it is theirs, join it first.`}
          </Callout>
        )}
        {open.length > 0 ? (
          <Callout tone="bad">
            <strong>This customer cannot be erased yet.</strong>
            {open.map((matter) => (
              <p key={matter}>{matter}</p>
            ))}
          </Callout>
        ) : (
          <Form method="post" className="cluster">
            <SubmitButton variant="danger">Erase for good</SubmitButton>
            <ButtonLink variant="secondary" to={back}>
              Cancel
            </ButtonLink>
          </Form>
        )}
      </Panel>
    </AdminPage>
  );
}
