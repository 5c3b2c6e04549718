import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Figures } from "~/components/admin/figures";
import { Panel } from "~/components/admin/page";
import { StockPage } from "~/components/admin/stock/page";
import { CheckboxField } from "~/components/forms/fields";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { listDifferences, settleCounts } from "~/domain/stock/counting";
import { sum, formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { settleCountsSchema } from "~/lib/schemas/stock";
import { signed, type Difference } from "~/lib/stock/sheet";
import { plural } from "~/lib/text";
import { readForm, parseOrRefuse } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return listDifferences();
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const form = await readForm(request);
  return actThenReturn("/admin/stock/differences", () => {
    const { intent, count: marks } = parseOrRefuse(form, settleCountsSchema);
    const settled = settleCounts(marks, intent === "approve", admin.id);
    return `${plural(settled, "difference")} ${intent === "approve" ? "approved" : "discarded"}`;
  });
}

export const meta = pageTitle("Approve counts");

const unitsOf = ({ counted, expected }: Difference) => counted - expected;

function doubtAbout({ meanwhile, adjusted }: Difference): string {
  if (meanwhile !== 0)
    return `Its stock moved by ${signed(meanwhile)} during the count, so count it again.`;
  return adjusted === 0
    ? ""
    : `Someone has since recorded ${signed(adjusted)}. If that was this difference, discard the count.`;
}

function Line({ difference }: { difference: Difference }) {
  const { mark, name, counted, expected, atCost, atPrice, onHand, countedBy } = difference;
  const units = unitsOf(difference);
  const worth = formatNaira(Math.abs(atCost ?? atPrice));
  const valued = atCost === null ? "at its price" : "at cost";
  const doubt = doubtAbout(difference);
  const result = Math.max(0, onHand + units);
  return (
    <CheckboxField
      field={{ id: mark, name: "count" }}
      value={mark}
      defaultChecked={!doubt}
      label={`${name}: ${Math.abs(units)} ${units < 0 ? "missing" : "over"}, ${worth} ${valued}`}
      hint={`${countedBy} counted ${counted}, and ${expected} were expected. Stock would go from ${onHand} to ${result}. ${doubt}`}
    />
  );
}

export default function Differences() {
  const { differences, agreeing, overtaken, waiting } = useLoaderData<typeof loader>();
  const units = differences.map(unitsOf);
  const figures = {
    "Units missing": String(-sum(units.filter((one) => one < 0))),
    "Units over": String(sum(units.filter((one) => one > 0))),
    "Difference at cost": formatNaira(sum(differences.map(({ atCost }) => atCost ?? 0))),
    "Difference at price": formatNaira(sum(differences.map(({ atPrice }) => atPrice))),
  };

  return (
    <StockPage title="Approve counts">
      {waiting === 0 ? (
        <EmptyState title="No counts are waiting" text="You or your staff type them under Count." />
      ) : (
        <>
          <Figures figures={figures} />
          <Panel title={plural(differences.length, "difference")}>
            <Form method="post" className="stack" key={differences.map(({ mark }) => mark).join()}>
              <div>
                {differences.map((difference) => (
                  <Line key={difference.id} difference={difference} />
                ))}
              </div>
              <p className="small muted">
                {agreeing > 0 && `${plural(agreeing, "other count")} matched. `}
                {overtaken.length > 0 &&
                  `These counts will be dropped, because their stock was set again afterwards: ${overtaken.join(", ")}. `}
                {differences.some(({ atCost }) => atCost === null) &&
                  "The figure at cost leaves out products that have no cost. "}
                Approving does not undo sales or deliveries made since the count.
              </p>
              <div className="cluster">
                <SubmitButton name="intent" value="approve">
                  {differences.length > 0 ? "Approve the ticked counts" : "Finish the count"}
                </SubmitButton>
                {differences.length > 0 && (
                  <SubmitButton variant="quiet" name="intent" value="discard">
                    Discard the ticked counts
                  </SubmitButton>
                )}
              </div>
            </Form>
          </Panel>
        </>
      )}
    </StockPage>
  );
}
