import type { RepricingLine } from "~/lib/catalogue/repricing";
import { pageOfList, pagingFrom } from "~/lib/paging";
import { repricingSchema } from "~/lib/schemas/repricing";
import { planRepricing } from "~/workflows/repricing";
import { parseOrRefuse } from "../forms";

const FIELDS = Object.keys(repricingSchema.in.shape);

/** The rule that a form or an address holds, and nothing else of it. */
export function ruleIn(values: FormData | URLSearchParams): URLSearchParams {
  const entries = [...values].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(
    entries.filter(([name = "", value]) => FIELDS.includes(name) && value),
  );
}

export function ruleOf(params: URLSearchParams) {
  const form = new FormData();
  for (const [name, value] of ruleIn(params)) form.append(name, value);
  return parseOrRefuse(form, repricingSchema);
}

const needsALook = ({ after, note }: RepricingLine) => Number(Boolean(after && note));

/** A page of what the rule in an address would do, with cautions first. */
export async function previewOf(params: URLSearchParams) {
  const { summary, lines, changes, fingerprint } = await planRepricing(ruleOf(params));
  lines.sort((a, b) => needsALook(b) - needsALook(a));
  return {
    summary,
    fingerprint,
    productCount: changes.length,
    leftAlone: lines.filter(({ after }) => !after).length,
    lines: pageOfList(lines, pagingFrom(params, 50)),
  };
}
