/** Money in that is seldom a customer's transfer, as it ends the sentence "It looks like ...". */
export const NON_SALES = {
  gateway: "a payout from Paystack or another gateway",
  pos: "a POS settlement",
  interest: "interest or a bonus",
  savings: "a move from your savings, or a loan",
  returned: "your own payment coming back",
};

export type NonSale = keyof typeof NON_SALES;
