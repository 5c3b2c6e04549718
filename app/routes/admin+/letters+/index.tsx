import type { ActionFunctionArgs, LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { LetterBadge } from "~/components/admin/marketing/letters";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field, FieldRow } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { setLettersPerDay } from "~/domain/marketing/letter-sending";
import { listLetters } from "~/domain/marketing/letters";
import { getSettings } from "~/domain/settings";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { paceSchema } from "~/lib/schemas/marketing";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  return {
    letters: listLetters(pagingFrom(new URL(request.url).searchParams, 15)),
    lettersPerDay: getSettings("marketing").lettersPerDay,
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-people");
  return handleForm(await readForm(request), paceSchema, ({ lettersPerDay }) => {
    setLettersPerDay(lettersPerDay);
    return redirectWithNotice("/admin/letters", "success", "Pace saved");
  });
}

export const meta = pageTitle("Letters");

const COLUMNS: Column<SerializeFrom<typeof loader>["letters"]["items"][number]>[] = [
  {
    heading: "Subject",
    kind: "lead",
    phone: "title",
    cell: ({ id, subject }) => <Link to={`${id}`}>{subject}</Link>,
  },
  {
    heading: "Date",
    phone: "detail",
    cell: ({ startedAt, createdAt }) => formatDate(startedAt ?? createdAt),
  },
  {
    heading: "Emails",
    phone: "figure",
    cell: ({ state, outcomes }) =>
      state !== "Draft" && `${outcomes.sent.toLocaleString("en")} sent`,
  },
  { heading: "Status", phone: "state", cell: ({ state }) => <LetterBadge state={state} /> },
];

export default function Letters() {
  const { letters, lettersPerDay } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm({ defaultValue: { lettersPerDay } });
  const write = (
    <ButtonLink small to="new/edit">
      Write a letter
    </ButtonLink>
  );
  return (
    <AdminPage title="Letters" actions={write}>
      {letters.total === 0 ? (
        <EmptyState
          title="No letters yet"
          text="Tell those who agreed to your offers of a new product or a sale, by email or on WhatsApp."
        />
      ) : (
        <Table caption="Letters" rows={letters.items} columns={COLUMNS} />
      )}
      <Pagination of={letters} />
      <Panel title="Pace">
        <ShopForm form={form}>
          <FieldRow>
            <Field
              field={fields.lettersPerDay}
              label="Emails a day"
              hint="For all letters together. Keep it well under your mail service's daily limit, so that receipts still go."
              inputMode="numeric"
            />
          </FieldRow>
          <div>
            <SubmitButton variant="secondary" small>
              Save pace
            </SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
