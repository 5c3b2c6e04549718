import { quickItems } from "~/domain/counter/quick-items";
import { saleMadeWith, sellAtCounter } from "~/domain/counter/sell";
import { supplyLines } from "~/domain/orders/lines";
import { quoteEntry, type EntryTerms } from "~/domain/orders/placing/entry-terms";
import { randomToken } from "~/domain/random";
import { afterTenders, type Tenders } from "~/lib/counter/tenders";
import { typedNaira } from "~/lib/money";
import type { OneOff } from "~/lib/orders/entry";
import { Refusal } from "~/lib/refusal";
import { oneOffSchema, saleSchema, type TypedSale } from "~/lib/schemas/counter";
import type { User } from "~/lib/users";
import { applyCustomerPick, customerChoice } from "./customer-picker";
import { linesFrom, pickerFrom, withShortageAtField } from "./item-picker";
import { notingRefusal, readSoFar, valuesOf } from "./live-screen";

const FIELDS = ["who", ...Object.keys(saleSchema.omit({ shownTotal: true, method: true }).shape)];
const AMOUNTS = ["discount", "cash", "pos", "transfer", "credit"];

function termsFrom(typed: Partial<TypedSale>, goods: Pick<EntryTerms, "items" | "oneOffs">) {
  const { customer: customerId, phone, handle, name, email, discount } = typed;
  return { ...goods, customerId, phone, handle, name, email, discount, takenAway: true };
}

function tendersFrom({ cash, pos, transfer, credit }: Partial<TypedSale>): Tenders {
  return { cash, pos, transfer, "store-credit": credit };
}

const oneOffField = (index: number, part: keyof OneOff) => `oneOffs[${index}].${part}`;

function oneOffsSoFar(params: URLSearchParams): OneOff[] {
  const oneOffs = [];
  for (let index = 0; params.has(oneOffField(index, "name")); index += 1) {
    const { data } = oneOffSchema.safeParse({
      name: params.get(oneOffField(index, "name")),
      price: params.get(oneOffField(index, "price")),
    });
    if (data && params.get("removeOneOff") !== String(index)) oneOffs.push(data);
  }
  return oneOffs;
}

/** What the one-off item's Add button adds. Enter in its fields presses Search, which does too. */
function addedOneOff(params: URLSearchParams): OneOff[] {
  const typed = { name: params.get("oneOffName"), price: params.get("oneOffPrice") };
  if (!params.has("addOneOff") && !(params.has("find") && typed.price)) return [];

  const { data, error } = oneOffSchema.safeParse(typed);
  const [issue] = error?.issues ?? [];
  if (!data) {
    const field = issue?.path[0] === "name" ? "oneOffName" : "oneOffPrice";
    throw new Refusal(issue?.message ?? "", { field });
  }
  params.delete("oneOffName");
  params.delete("oneOffPrice");
  return [data];
}

const oneOffValues = (oneOffs: OneOff[]) =>
  oneOffs.flatMap(({ name, price }, index): [string, string][] => [
    [oneOffField(index, "name"), name],
    [oneOffField(index, "price"), typedNaira(price)],
  ]);

export function counterScreen(asked: URLSearchParams, actorId: number) {
  // Going back from a receipt starts the next sale, since that form can sell nothing more.
  const sold = saleMadeWith(asked.get("formId") ?? "");
  const params = new URLSearchParams(sold ? {} : asked);
  applyCustomerPick(params);
  if (!params.get("formId")) params.set("formId", randomToken());
  const usedCredit = params.get("useCredit");
  if (usedCredit) params.set("credit", usedCredit);

  const picker = pickerFrom(params, () => []);
  const { typed, problems } = readSoFar(saleSchema, params, AMOUNTS);
  const oneOffs = [
    ...oneOffsSoFar(params),
    ...(notingRefusal(problems, () => addedOneOff(params)) ?? []),
  ];
  const terms = termsFrom(typed, { items: picker.chosen, oneOffs });
  notingRefusal(problems, () => withShortageAtField(() => supplyLines(picker.chosen)));
  const isEmpty = picker.chosen.length + oneOffs.length === 0;
  const totals = isEmpty ? null : notingRefusal(problems, () => quoteEntry(terms, actorId));
  return {
    sold: sold && { id: sold.id, number: sold.number },
    picker,
    tiles: quickItems(),
    oneOffs,
    customer: customerChoice(params, terms),
    totals,
    due: totals && notingRefusal(problems, () => afterTenders(totals.total, tendersFrom(typed))),
    isScanning: params.has("find") && picker.search === "" && !params.get("who"),
    values: { ...valuesOf(FIELDS, params, picker), ...Object.fromEntries(oneOffValues(oneOffs)) },
    problems,
  };
}

/** Sells what staff have rung up, and answers with the order's id. */
export function sellTyped(typed: TypedSale, actor: User): string {
  const { formId, method, shownTotal, oneOffs } = typed;
  const terms = termsFrom(typed, { items: linesFrom(typed.units), oneOffs });
  const sale = { ...terms, formId, method, shownTotal, tenders: tendersFrom(typed) };
  return withShortageAtField(() => sellAtCounter(sale, actor));
}
