import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { RefundsByHand, TakingsByPerson, TakingsFigures } from "~/components/admin/counter/takings";
import { CountForm, CountLine } from "~/components/admin/counter/till-count";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field } from "~/components/forms/fields";
import { Button, ButtonLink } from "~/components/ui/button";
import { ownTakingsOn, setRefundFromTill, takingsOn } from "~/domain/counter/takings";
import { canCount, countTill, tillCountsFor } from "~/domain/counter/till-counts";
import { DAY, now } from "~/lib/clock";
import { formatDate, formatDay, startOfDay } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { can } from "~/lib/permissions";
import { tillCountSchema, tillRefundSchema } from "~/lib/schemas/counter";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { checkPermission, requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

const pathOf = (day: number) => `/admin/counter/takings?day=${formatDay(day)}`;

function dayAsked(request: Request): number {
  const { data } = tillCountSchema.shape.day.safeParse(
    new URL(request.url).searchParams.get("day"),
  );
  return Math.min(Math.max(0, data ?? Infinity), startOfDay(now()));
}

export async function loader({ request }: LoaderFunctionArgs) {
  const viewer = await requirePermission(request, "handle-orders");
  const day = dayAsked(request);
  const seesAll = can(viewer, "see-reports");
  return {
    day,
    seesAll,
    takings: seesAll ? takingsOn(day) : ownTakingsOn(day, viewer.id),
    counts: tillCountsFor(viewer, day),
    isCountable: canCount(day),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const actor = await requirePermission(request, "handle-orders");
  const form = await readForm(request);
  if (form.has("refundId")) {
    checkPermission(actor, "manage-money");
    return actThenReturn(pathOf(dayAsked(request)), () => {
      const { refundId, fromTill } = parseOrRefuse(form, tillRefundSchema);
      setRefundFromTill(refundId, fromTill, actor.id);
      return "Refund saved";
    });
  }
  return handleForm(form, tillCountSchema, (count) => {
    countTill(count, actor.id);
    return redirectWithNotice(pathOf(count.day), "success", "Count saved");
  });
}

export const meta = pageTitle("Takings");

export default function DayTakings() {
  const { day, seesAll, takings, counts, isCountable } = useLoaderData<typeof loader>();
  return (
    <AdminPage title={`${seesAll ? "Takings" : "Your takings"}, ${formatDate(day)}`} narrow>
      <Form key={day} className="cluster">
        <Field
          field={{ id: "takings-day", name: "day", initialValue: formatDay(day) }}
          label={<span className="visually-hidden">Day</span>}
          type="date"
        />
        <Button type="submit" variant="secondary" small>
          Show
        </Button>
        <ButtonLink variant="quiet" small to={pathOf(day - DAY)}>
          Day before
        </ButtonLink>
      </Form>
      <TakingsFigures takings={takings} />
      {seesAll && <TakingsByPerson takings={takings} />}
      <RefundsByHand takings={takings} />
      <Panel title="Cash counted">
        {counts.map((count) => (
          <CountLine key={count.id} count={count} cashNow={takings.totals.cash} />
        ))}
        {isCountable && <CountForm day={day} last={counts[0]} />}
        {!isCountable && counts.length === 0 && <p className="small muted">No count to show.</p>}
      </Panel>
    </AdminPage>
  );
}
