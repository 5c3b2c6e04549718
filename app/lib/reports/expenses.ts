import type { Kobo } from "../money";

export const EXPENSE_KINDS = {
  adverts: "Adverts",
  delivery: "Riders and couriers",
  packaging: "Packaging",
  salaries: "Salaries",
  rent: "Rent",
  power: "Power and data",
  bank: "Bank charges",
  "lost-stock": "Lost or expired stock",
  other: "Other",
} as const;

export type ExpenseKind = keyof typeof EXPENSE_KINDS;

export interface Expense {
  /** A midnight in Lagos. */
  paidOn: number;
  amount: Kobo;
  kind: ExpenseKind;
  note: string;
}

/** A kind with nothing spent is left out. */
export type Spending = Partial<Record<ExpenseKind, Kobo>>;
