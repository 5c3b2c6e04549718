import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Badge } from "~/components/ui/badge";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { ConfirmLink } from "~/components/ui/confirm";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { automaticDiscount, setAutomaticDiscount } from "~/domain/pricing/discounts";
import { listCodes, listRules, type ListedPromotion } from "~/domain/pricing/promotions";
import { describeReward } from "~/lib/buying/promotions";
import { formatDate } from "~/lib/dates";
import { formatNaira, typedNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { automaticDiscountSchema } from "~/lib/schemas/pricing";
import { capitalise } from "~/lib/text";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const params = new URL(request.url).searchParams;
  return {
    automatic: automaticDiscount(),
    codes: listCodes(pagingFrom(params, 25)),
    rules: listRules(pagingFrom(params, 25, "rules")),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  return handleForm(await readForm(request), automaticDiscountSchema, (rule) => {
    setAutomaticDiscount(rule, admin.id);
    return redirectWithNotice("/admin/discounts", "success", "Automatic discount saved");
  });
}

export const meta = pageTitle("Discounts");

function limitsOf(promotion: ListedPromotion): string {
  const { items, firstOrderOnly, minimum, startsAt, endsAt, customerLimit } = promotion;
  const limits = [
    items,
    firstOrderOnly && "first order",
    minimum > 0 && `${formatNaira(minimum)} or more`,
    startsAt && `from ${formatDate(startsAt)}`,
    endsAt && `until ${formatDate(endsAt - 1)}`,
    customerLimit && `${customerLimit} per customer`,
  ];
  return limits.filter(Boolean).join(" · ") || "None";
}

const columnsUnder = (heading: string): Column<ListedPromotion>[] => [
  { heading, kind: "lead", cell: ({ id, label }) => <Link to={`${id}`}>{label}</Link> },
  { heading: "Gives", cell: (promotion) => capitalise(describeReward(promotion)) },
  { heading: "Limits", cell: limitsOf },
  {
    heading: "Used",
    cell: ({ uses, totalLimit }) => (totalLimit ? `${uses} of ${totalLimit}` : uses),
  },
  {
    heading: "Status",
    cell: ({ state }) => <Badge tone={state === "Active" ? "good" : "plain"}>{state}</Badge>,
  },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, label, uses }) =>
      uses === 0 && (
        <ConfirmLink to={`/admin/discounts/${id}/delete`} question={`Delete ${label}?`}>
          Delete
        </ConfirmLink>
      ),
  },
];

export default function Discounts() {
  const { automatic, codes, rules } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm({
    defaultValue: { percent: String(automatic.percent), minimum: typedNaira(automatic.minimum) },
  });
  const state = (
    <Badge tone={automatic.active ? "good" : "plain"}>{automatic.active ? "On" : "Off"}</Badge>
  );

  return (
    <AdminPage title="Discounts">
      <p className="small muted">
        Discounts never add up: a buyer gets the one that saves the most.
      </p>
      <Panel title="Automatic discount" actions={state}>
        <ShopForm form={form}>
          <FieldRow>
            <Field
              field={fields.percent}
              label="Percent off"
              hint="0 switches it off, and hides its banner."
              inputMode="decimal"
              required
            />
            <Field
              field={fields.minimum}
              label="On subtotals above (₦)"
              inputMode="decimal"
              required
            />
          </FieldRow>
          <div>
            <SubmitButton variant="secondary" small>
              Save discount
            </SubmitButton>
          </div>
        </ShopForm>
      </Panel>
      <Panel
        title="Codes"
        actions={
          <ButtonLink small to="add">
            Add a code
          </ButtonLink>
        }
      >
        {codes.total === 0 ? (
          <p className="small muted">
            No codes yet. Add one for a sale, a partner or a first order.
          </p>
        ) : (
          <Table caption="Discount codes" rows={codes.items} columns={columnsUnder("Code")} />
        )}
        <Pagination of={codes} />
      </Panel>
      <Panel
        title="Automatic rules"
        actions={
          <ButtonLink variant="secondary" small to="add-rule">
            Add a rule
          </ButtonLink>
        }
      >
        {rules.total === 0 ? (
          <p className="small muted">
            A rule needs no code: 3 for 2 on soaps, or free delivery on a first order.
          </p>
        ) : (
          <Table caption="Automatic rules" rows={rules.items} columns={columnsUnder("Rule")} />
        )}
        <Pagination of={rules} parameter="rules" />
      </Panel>
    </AdminPage>
  );
}
