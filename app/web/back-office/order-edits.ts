import { z } from "zod";
import { variantSummariesOf } from "~/domain/catalogue/variant-search";
import { changeOrder, NothingChanged } from "~/domain/orders/changing/change";
import { previewEdit } from "~/domain/orders/changing/preview";
import { recordReturn } from "~/domain/orders/changing/returns";
import { editMark } from "~/domain/orders/changing/rules";
import type { Address } from "~/lib/buying/address";
import { nameOn } from "~/lib/customers/contacts";
import { unitsKept } from "~/lib/orders/credits";
import { unitsField, type ItemChoice, type VariantSummary } from "~/lib/orders/entry";
import { takesAnAddress } from "~/lib/orders/link";
import { totalNow, type EditOutcome, type OrderDetail } from "~/lib/orders/order";
import { hasBeenSent } from "~/lib/orders/packing";
import { changeSchema, returnSchema, type TypedChange } from "~/lib/schemas/order-edits";
import type { User } from "~/lib/users";
import { handleForm, parseOrRefuse, readForm } from "../forms";
import { redirectWithNotice } from "../notices";
import { asRefusal } from "../refusals";
import { seeOther } from "../responses";
import { linesFrom, pickerFrom, pickerValues, withShortageAtField } from "./item-picker";
import { addressFrom } from "./order-entry";
import { leaveOnConflict } from "./way-back";

// The screens that change an order and take a return. Each shows its result before it saves.

type Edit<Schema extends z.ZodType> = {
  schema: Schema;
  /** Does it, and answers with what changed. */
  apply: (order: OrderDetail, typed: z.output<Schema>, actor: User) => string;
  done: string;
};

function typedAddress(order: OrderDetail, typed: TypedChange): Address | undefined {
  const { address, landmark, city, state } = typed;
  if (!address || !city) return undefined;
  if (order.address) return { ...order.address, address, landmark, city, state };
  return addressFrom({ ...typed, name: nameOn(order), phone: order.phone });
}

export const CHANGE: Edit<typeof changeSchema> = {
  schema: changeSchema,
  done: "Order changed",
  apply(order, typed, actor) {
    const { mark, discount, deliveryFee, email } = typed;
    const lines = linesFrom(typed.units);
    const address = typedAddress(order, typed);
    return changeOrder(order.id, { mark, lines, discount, deliveryFee, email, address }, actor);
  },
};

export const RETURN: Edit<typeof returnSchema> = {
  schema: returnSchema,
  done: "Return recorded",
  apply(order, { mark, deliveryFee, ...typed }, actor) {
    const lines = typed.lines.map(({ id, units, condition }) => ({
      id,
      units,
      restock: condition === "sellable",
    }));
    const reason = [typed.reason, typed.note].filter(Boolean).join(": ");
    const replacements = linesFrom(typed.units);
    return recordReturn(order.id, { mark, lines, reason, replacements, deliveryFee }, actor);
  },
};

interface Editing {
  order: OrderDetail;
  actor: User;
}

/** What the form in the address would do, or why it cannot. */
function outcomeOf<Schema extends z.ZodType>(
  edit: Edit<Schema>,
  { order, actor }: Editing,
  params: URLSearchParams,
  picker: ItemChoice,
): EditOutcome {
  const form = new FormData();
  for (const [name, value] of params) if (!name.startsWith("units.")) form.append(name, value);
  for (const line of picker.chosen) form.append(unitsField(line.variantId), String(line.quantity));

  try {
    const typed = parseOrRefuse(form, edit.schema);
    return { preview: previewEdit(order.id, () => edit.apply(order, typed, actor)) };
  } catch (error) {
    if (error instanceof NothingChanged) return {};
    const { message, kind } = asRefusal(error);
    return { problem: message, isStale: kind === "conflict" };
  }
}

/** The form as it opens: the order as it stands. */
function openingChange(order: OrderDetail): [string, string][] {
  const { address = "", landmark = "", city = "", state = "" } = order.address ?? {};
  const place = takesAnAddress(order) ? { address, landmark, city, state } : {};
  return [
    ...Object.entries({ ...place, mark: editMark(order.id), email: order.email ?? "" }),
    ...order.lines.map((line): [string, string] => [
      unitsField(line.variantId),
      String(unitsKept(line)),
    ]),
  ];
}

export function changeScreen(editing: Editing, asked: URLSearchParams) {
  const { order } = editing;
  const params = asked.has("mark")
    ? asked
    : new URLSearchParams([...openingChange(order), ...asked]);
  const picker = pickerFrom(params, () => []);
  const agreedPrices = new Map(order.lines.map((line) => [line.variantId, line.price]));
  const chosen = picker.chosen.map((line) => ({
    ...line,
    price: agreedPrices.get(line.variantId) ?? line.price,
  }));
  return {
    picker: { ...picker, chosen },
    values: pickerValues(params, picker),
    outcome: outcomeOf(CHANGE, editing, params, picker),
  };
}

export function returnScreen(editing: Editing, params: URLSearchParams) {
  const { order } = editing;
  const lines = order.lines.filter((line) => unitsKept(line) > 0 && hasBeenSent(order, line));
  const products = new Set(lines.map((line) => line.productId));
  const picker = pickerFrom(params, (chosen) =>
    chosen.length > 0 ? [] : [...products].map(variantSummariesOf),
  );
  // Most replacements are the very thing that came back, so a list of variants starts on that.
  const isBought = ({ variantId }: VariantSummary) =>
    Number(lines.some((line) => line.variantId === variantId));
  const found = picker.found.map((some) => [...some].sort((a, b) => isBought(b) - isBought(a)));
  const typedLines = lines.map((_, index) => ({
    units: params.get(`lines[${index}].units`) ?? "0",
    condition: params.get(`lines[${index}].condition`) ?? "",
  }));
  return {
    lines,
    picker: { ...picker, found },
    values: { mark: editMark(order.id), ...pickerValues(params, picker), lines: typedLines },
    outcome: params.has("mark") ? outcomeOf(RETURN, editing, params, picker) : {},
  };
}

/** Saves an edit whose total has been seen. Any other goes back to its page, which shows the total. */
export async function handleEdit<Schema extends z.ZodType<{ shownTotal?: number }>>(
  edit: Edit<Schema>,
  { order, actor }: Editing,
  request: Request,
) {
  const form = await readForm(request);
  const back = `/admin/orders/${order.id}`;

  return handleForm(form, edit.schema, (typed) => {
    const apply = () => withShortageAtField(() => edit.apply(order, typed, actor));
    try {
      const isSeen = typed.shownTotal === totalNow(previewEdit(order.id, apply).order);
      if (!isSeen) return seeOther(`${previewPath(request, form)}#result`);
      apply();
    } catch (error) {
      return leaveOnConflict(error, back);
    }
    return redirectWithNotice(back, "success", edit.done);
  });
}

function previewPath(request: Request, form: FormData): string {
  const typed = [...form].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(typed.filter(([, value]) => value !== ""));
  return `${new URL(request.url).pathname}?${query}`;
}
