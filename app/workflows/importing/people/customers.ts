import { namesAgree } from "~/domain/customers/matching";
import { now } from "~/lib/clock";
import { LONGEST_NOTE, LONGEST_TAG, MOST_TAGS, tagsIn } from "~/lib/customers/customer";
import type { IncomingCustomer, IncomingPerson } from "~/lib/importing/incoming-people";
import { Cells, layoutOf } from "../cells/cells";
import { readDay } from "../cells/days";
import type { Sheet } from "../table/sheet";
import { readPerson, refuseIfSlipped } from "./person";

const YES = /^(y|yes|true|1(\.0+)?|subscribed)$/i;
const NO = /^(n|no|false|0(\.0+)?|(not[ _]|un)subscribed|pending)?$/i;
const TEAM = /admin|manager|editor|author|contributor|staff/i;

function consentIn(cells: Cells): IncomingCustomer["consent"] {
  if (NO.test(cells.raw("consent"))) return undefined;
  if (!YES.test(cells.raw("consent")))
    return cells.warn("consent", "is not Yes, so it was read as No");
  const at = readDay(cells.raw("consentDate"));
  return { at: at && Math.min(at, now()) };
}

function tagsAt(cells: Cells): string[] {
  const all = tagsIn(cells.text("tags") ?? "");
  const kept = all.filter((tag) => tag.length <= LONGEST_TAG).slice(0, MOST_TAGS);
  if (kept.length < all.length) {
    cells.warn("tags", `was cut to ${MOST_TAGS} tags of at most ${LONGEST_TAG} characters`);
  }
  return kept;
}

/** Makes a function that says whether it has been given this person before. */
function repeatFinder() {
  const names = new Map<string, string>();
  return ({ name, contacts }: IncomingPerson) => {
    const isRepeat = contacts.some(({ kind, value }) => {
      const earlier = names.get(value);
      return earlier !== undefined && (kind !== "phone" || namesAgree(earlier, name));
    });
    for (const { value } of contacts) names.set(value, name);
    return isRepeat;
  };
}

export function* readCustomers(sheet: Sheet): Generator<IncomingCustomer> {
  const layout = layoutOf(sheet);
  const isRepeat = repeatFinder();
  for (const row of sheet.rows) {
    const cells = new Cells(layout, row);
    const entry = { line: row.line, tags: [], note: "", isRepeat: false, ...cells.findings };
    if (TEAM.test(cells.raw("role"))) {
      cells.refuse("role", "is of the old shop's team, and not a customer");
      yield { ...entry, person: { name: "", contacts: [] } };
      continue;
    }

    refuseIfSlipped(cells);
    const person = readPerson(cells);
    yield {
      ...entry,
      person,
      tags: tagsAt(cells),
      note: cells.prose("note")?.slice(0, LONGEST_NOTE) ?? "",
      consent: consentIn(cells),
      saysNo: cells.raw("consent") !== "" && NO.test(cells.raw("consent")),
      isRepeat: entry.errors.length === 0 && isRepeat(person),
    };
  }
}
