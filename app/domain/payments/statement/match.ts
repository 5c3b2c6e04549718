import { DAY } from "~/lib/clock";
import { formatDate, startOfDay } from "~/lib/dates";
import { groupBy } from "~/lib/lists";
import { formatNaira } from "~/lib/money";
import { NON_SALES, type OrderToPay, type Proposal } from "~/lib/payments/statement";
import {
  candidatesFor,
  isAfterOrder,
  isBeforeConfirming,
  isNear,
  type Candidate,
  type Candidates,
} from "./candidates";
import { unplacedReversals, type BankCredit } from "./records";
import { mayReverse } from "./reversals";

/** Enough to see that there is more than one. The credit's own page lists the rest. */
const MOST_SUGGESTED = 3;
/** How long after its order, or after it was due, a name is still good evidence. */
const USUAL_WAIT = 14 * DAY;

interface Finding {
  why: string;
  candidates: Candidate[];
  /** Nothing else fits as well. */
  isClear?: boolean;
}

interface Search {
  index: Candidates;
  /** Orders' ids and payments' ids that another credit has matched for certain. */
  taken: Set<string | number>;
}

const keyOf = ({ order, hand }: Candidate) => hand?.paymentId ?? order.id;

function firstFew(credit: BankCredit, lists: Iterable<Candidate>[], { taken }: Search) {
  const found = new Set<Candidate>();
  for (const list of lists) {
    for (const one of list) {
      if (isNear(credit, one) && !taken.has(keyOf(one))) found.add(one);
      if (found.size > MOST_SUGGESTED) return [...found];
    }
  }
  return [...found];
}

function difference(credit: BankCredit, order: OrderToPay): string {
  const gap = credit.amount - order.expected;
  if (order.expected === 0) return "but nothing is owing on it";
  if (gap === 0) return "but an earlier credit matches it too";
  return `but this is ${formatNaira(Math.abs(gap))} ${gap < 0 ? "less" : "more"} than is owing`;
}

function byNumber(credit: BankCredit, search: Search): Finding | undefined {
  const orders = search.index.numberedIn(credit).slice(0, MOST_SUGGESTED);
  const [order] = orders;
  if (!order) return undefined;

  const own = orders.flatMap(search.index.ofOrder).filter(({ amount }) => amount === credit.amount);
  const fitting = firstFew(credit, [own], search);
  const unpaid = orders
    .filter(({ expected }) => expected > 0)
    .map((one) => ({ order: one, amount: one.expected }));
  const named = `The narration has ${orders.map(({ number }) => `#${number}`).join(" and ")}`;
  if (orders.length > 1) {
    return { why: `${named}.`, candidates: fitting.length > 0 ? fitting : unpaid };
  }
  if (credit.day < startOfDay(order.placedAt)) {
    return { why: `${named}, but it is dated before that order.`, candidates: fitting };
  }
  if (fitting.length === 0) {
    return { why: `${named}, ${difference(credit, order)}.`, candidates: unpaid };
  }

  const why = `${named}, and the amount is the same.`;
  const recorded = fitting.find(({ hand }) => hand && isBeforeConfirming(credit, hand));
  if (recorded) return { why, candidates: [recorded], isClear: true };
  return { why, candidates: fitting, isClear: fitting.length === 1 };
}

function byName(credit: BankCredit, search: Search): Finding | undefined {
  const fitting = firstFew(credit, search.index.namedIn(credit), search);
  const [first] = fitting;
  if (!first) return undefined;

  const why = "The sender's name and the amount are the same";
  const timely = fitting.filter(
    ({ order, hand }) =>
      credit.day >= startOfDay(order.placedAt) && (!hand || isBeforeConfirming(credit, hand)),
  );
  if (timely.length === 1 && timely[0]?.hand && fitting.length <= MOST_SUGGESTED) {
    return { why: `${why}.`, candidates: timely, isClear: true };
  }
  if (fitting.length > 1) return { why: `${why} on more than one order.`, candidates: fitting };

  const { order } = first;
  if (!isAfterOrder(credit, order)) {
    return { why: `${why}, but it came before the order was placed.`, candidates: fitting };
  }
  if (credit.day > Math.max(order.placedAt, order.dueAt ?? 0, order.claimedAt ?? 0) + USUAL_WAIT) {
    return { why: `${why}, but it came long after the order.`, candidates: fitting };
  }
  if (first.hand) return { why: `${why}.`, candidates: fitting };
  return { why: `${why}, and it came after the order.`, candidates: fitting, isClear: true };
}

function byAmount(credit: BankCredit, search: Search): Finding {
  const candidates = credit.looksLike
    ? []
    : firstFew(credit, [search.index.ofAmount(credit)], search);
  if (candidates.length === 0) return { why: "No order waits for this amount.", candidates };
  const why =
    candidates.length === 1
      ? "Only the amount is the same."
      : "More than one order has this amount, and nothing says which.";
  return { why, candidates };
}

/** Makes a function that says why a credit may not be a customer's money at all. */
function doubtsOfMoney() {
  const reversals = groupBy(unplacedReversals(), ({ amount }) => String(amount));
  return (credit: BankCredit): string | undefined => {
    if (credit.looksLike) return `It looks like ${NON_SALES[credit.looksLike]}.`;
    if (credit.mayRepeat) return "An earlier statement may have shown it in other words.";
    const reversal = reversals.get(String(credit.amount))?.find((one) => mayReverse(one, credit));
    return reversal && `The bank took back this amount on ${formatDate(reversal.day)}.`;
  };
}

/** Why even the one order that fits may not be given this credit unseen. */
function doubtOfMatch(credit: BankCredit, { order, hand }: Candidate, { index, taken }: Search) {
  if (credit.undoneOrderId === order.id) return "It was taken off this order before.";
  if (hand) {
    return isBeforeConfirming(credit, hand) ? undefined : "It is dated after that was confirmed.";
  }
  if (order.owing === 0) return "Nothing is owing now, so it would become a refund due.";

  const rival = [index.referredToBy(credit) ?? [], index.handPaymentsOf(order)]
    .flat()
    .find((one) => isNear(credit, one) && !taken.has(keyOf(one)));
  return (
    rival &&
    `It may be the ${formatNaira(rival.amount)} confirmed by hand on #${rival.order.number}.`
  );
}

function proposalOf(credit: BankCredit, finding: Finding, doubt?: string): Proposal {
  const { id, day, minute, amount, sender, narration } = credit;
  const { candidates, isClear } = finding;
  const unmatched = credit.looksLike ? "not-a-sale" : "no-order";
  const matched = isClear && !doubt ? "sure" : "check";
  const verdict = candidates.length > 0 ? matched : unmatched;
  return {
    credit: { id, day, minute, amount, sender, narration },
    verdict,
    why: [verdict !== "not-a-sale" && finding.why, doubt].filter(Boolean).join(" "),
    suggestions: candidates
      .slice(0, MOST_SUGGESTED)
      .map(({ order, hand }) => ({ order, paymentId: hand?.paymentId ?? null })),
  };
}

/** Says what each credit seems to be, and why. Stronger evidence chooses first. It writes nothing. */
export function matchBankCredits(credits: BankCredit[]): Proposal[] {
  if (credits.length === 0) return [];
  const search: Search = { index: candidatesFor(credits), taken: new Set() };
  const doubtOfMoney = doubtsOfMoney();

  const referred = new Map(credits.map((credit) => [credit, search.index.referredToBy(credit)]));
  const sharers = groupBy([...referred.values()], (one) => String(one && keyOf(one)));
  function byReference(credit: BankCredit): Finding | undefined {
    const one = referred.get(credit);
    if (!one || sharers.get(String(keyOf(one)))?.length !== 1) return undefined;
    return { why: "The reference and the amount are the same.", candidates: [one], isClear: true };
  }

  const proposals = new Map<BankCredit, Proposal>();
  for (const find of [byReference, byNumber, byName, byAmount]) {
    for (const credit of credits.filter((one) => !proposals.has(one))) {
      const finding = find(credit, search);
      if (!finding) continue;
      const clear = finding.isClear ? finding.candidates[0] : undefined;
      const doubt = doubtOfMoney(credit) ?? (clear && doubtOfMatch(credit, clear, search));
      if (clear && !doubt) search.taken.add(keyOf(clear));
      proposals.set(credit, proposalOf(credit, finding, doubt));
    }
  }
  return credits.flatMap((credit) => proposals.get(credit) ?? []);
}
