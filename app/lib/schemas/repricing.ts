import { z } from "zod";
import { METHODS, type Method } from "../catalogue/repricing";
import { parseNaira } from "../money";
import { id, text } from "./fields";
import { checkSaleDates, saleDates } from "./sale-dates";

const BELOW: Record<Method, number> = {
  raisePercent: 1000,
  lowerPercent: 100,
  raiseAmount: 10_000_000,
  lowerAmount: 10_000_000,
  margin: 100,
};

export const repricingSchema = z
  .object({
    category: text("Category").optional(),
    brand: text("Brand").optional(),
    product: z.array(id).max(500, "Choose 500 products at most").optional(),
    target: z.enum(["price", "sale"], "Choose which price to set"),
    method: z.enum(Object.keys(METHODS) as Method[], "Choose a change"),
    figure: text("Percent or amount", 30),
    roundTo: z.enum(["1", "5000", "10000"], "Choose a rounding").transform(Number),
    ...saleDates,
  })
  .superRefine(checkSaleDates)
  .transform((rule, context) => {
    function refuse(field: string, message: string) {
      context.addIssue({ code: "custom", path: [field], message });
      return z.NEVER;
    }
    const { method, target, saleStartsAt, saleEndsAt } = rule;
    const isAmount = method.endsWith("Amount");
    const hundredths = parseNaira(isAmount ? rule.figure : rule.figure.replace(/\s*%$/, ""));

    if (!hundredths || hundredths >= BELOW[method] * 100) {
      const kind = isAmount ? "an amount in Naira" : "a percent";
      return refuse(
        "figure",
        `Enter ${kind} above 0 and below ${BELOW[method].toLocaleString("en")}`,
      );
    }
    if (target === "sale" && method.startsWith("raise")) {
      return refuse("method", "A sale price must be lower than the regular price");
    }
    if (target === "price" && (saleStartsAt ?? saleEndsAt) !== null) {
      return refuse("target", "Only a sale has dates. Choose the sale price, or clear the dates.");
    }
    return { ...rule, figure: isAmount ? hundredths : hundredths / 100 };
  });
