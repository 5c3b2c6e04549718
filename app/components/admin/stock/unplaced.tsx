import { Form } from "@remix-run/react";
import type { UnplacedStock } from "~/lib/stock/movements";
import { plural } from "~/lib/text";
import { SelectField } from "../../forms/fields";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../page";

interface Props {
  unplaced: UnplacedStock[];
  /** The product's counts that are in use. */
  items: { id: number; label: string }[];
}

export function describeUnplaced({ origin, units, batches }: UnplacedStock): string {
  const parts = batches.map(({ number, quantity }) => `${quantity} of batch ${number}`);
  return `${origin}: ${plural(units, "unit")}${parts.length > 0 ? ` (${parts.join(", ")})` : ""}`;
}

export function UnplacedPanel({ unplaced, items }: Props) {
  if (unplaced.length === 0) return null;
  return (
    <Panel title="Units to place">
      <Callout tone="warn">
        These units belong to no variant that is on sale. If the other counts already include them,
        a recall or an expiry date cannot stop their sale until you say so.
      </Callout>
      {unplaced.map((stock) => (
        <Form key={stock.id} method="post" className="stack">
          <input type="hidden" name="from" value={stock.id} />
          <SelectField
            field={{ id: `placement-${stock.id}`, name: "placement" }}
            label={describeUnplaced(stock)}
          >
            <option value="">Choose where they are</option>
            <option value="counted">Already in the other counts</option>
            {items.map(({ id, label }) => (
              <option key={id} value={id}>{`Add them to ${label}`}</option>
            ))}
            <option value="gone">Gone: write them off</option>
          </SelectField>
          <div>
            <SubmitButton variant="secondary" name="intent" value="place">
              Place them
            </SubmitButton>
          </div>
        </Form>
      ))}
    </Panel>
  );
}
