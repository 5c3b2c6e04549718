import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { CustomerRows } from "~/components/admin/customers/customer-rows";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field } from "~/components/forms/fields";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { lookalikesOf, toCustomerDetail } from "~/domain/customers/detail";
import { listCustomers } from "~/domain/customers/list";
import { mergeCustomers, previewMerge } from "~/domain/customers/merge";
import { findCustomerRow } from "~/domain/customers/records";
import { showContact } from "~/lib/customers/contacts";
import { describeTerms, type CustomerDetail } from "~/lib/customers/customer";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { mergeSchema } from "~/lib/schemas/customers";
import { capitalise, plural } from "~/lib/text";
import { customerPath, requireRecord } from "~/web/back-office/customers";
import { parseOrRefuse, readForm } from "~/web/forms";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";

export async function loader(args: LoaderFunctionArgs) {
  const { record, user } = await requireRecord(args, "manage-people");
  const params = new URL(args.request.url).searchParams;
  const search = params.get("search")?.trim();
  const other = findCustomerRow(Number(params.get("with")) || 0);
  const offered = search
    ? listCustomers({ search }, { page: 1, size: 20 }).items
    : lookalikesOf(record);

  try {
    return {
      customer: toCustomerDetail(record),
      offered: offered.filter(({ id }) => id !== record.id),
      merge: other && {
        other: toCustomerDetail(other),
        result: previewMerge(record.id, other.id, user.id),
      },
    };
  } catch (error) {
    throw await redirectWithNotice(customerPath(record.id), "error", asRefusal(error).message);
  }
}

export async function action(args: ActionFunctionArgs) {
  const { record, user } = await requireRecord(args, "manage-people");
  const form = await readForm(args.request);
  return actThenReturn(customerPath(record.id), () => {
    mergeCustomers(record.id, parseOrRefuse(form, mergeSchema).otherId, user.id);
    return "The two records are now one";
  });
}

export const meta = pageTitle("Merge customers");

function factsOf(result: CustomerDetail): string[] {
  const { orderCount, spend, owing, storeCredit, contacts, tags, login } = result;
  return [
    contacts.map(showContact).join(", "),
    `${plural(orderCount, "order")}, ${formatNaira(spend)} spent and ${formatNaira(owing)} owing`,
    `${formatNaira(storeCredit)} of store credit`,
    capitalise(describeTerms(result)),
    login ? `The login ${login.email} gets that credit and those terms` : "No login",
    result.hasConsent ? "Agrees to news and offers" : "No news or offers",
    `Both notes, and ${tags.length > 0 ? `the tags ${tags.join(", ")}` : "no tags"}`,
  ];
}

export default function MergeCustomers() {
  const { customer, offered, merge } = useLoaderData<typeof loader>();
  const back = { to: `/admin/customers/${customer.id}`, label: customer.label };

  if (!merge) {
    return (
      <AdminPage title={`Merge ${customer.label} with`} back={back} narrow>
        <FilterBar>
          {(field) => (
            <Field field={field("search")} label="Name, phone, handle or email" type="search" />
          )}
        </FilterBar>
        {offered.length > 0 ? (
          <CustomerRows customers={offered} to={(id) => `?with=${id}`} />
        ) : (
          <p className="muted">Search for the other record of this person.</p>
        )}
      </AdminPage>
    );
  }

  const { other, result } = merge;
  return (
    <AdminPage title="Are these one person?" back={back} narrow>
      <CustomerRows customers={[customer, other]} />
      <Panel title={`${result.label} would have`}>
        <ul className="stack small">
          {factsOf(result).map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
        <Callout tone="warn">
          A merge cannot be undone. Where names or terms differ, the first record’s are kept.{" "}
          <Link to={`/admin/customers/${other.id}/merge?with=${customer.id}`}>
            Keep the second’s
          </Link>
        </Callout>
        <Form method="post" className="cluster">
          <SubmitButton name="otherId" value={other.id}>
            Merge them
          </SubmitButton>
          <ButtonLink variant="secondary" to={back.to}>
            Cancel
          </ButtonLink>
        </Form>
      </Panel>
    </AdminPage>
  );
}
