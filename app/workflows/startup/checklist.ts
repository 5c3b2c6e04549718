import { lastBackup } from "~/domain/backups";
import { writeFact, readFact } from "~/domain/installation";
import { sellsWithoutPaystack, takesTransfers } from "~/domain/payments/methods";
import { listZones } from "~/domain/pricing/delivery";
import { automaticDiscount } from "~/domain/pricing/discounts";
import { countProducts } from "~/domain/reports/stock";
import { getSettings } from "~/domain/settings";
import { modeOfKey } from "~/lib/connections";
import { formatNaira } from "~/lib/money";
import type { SetupStep } from "~/lib/reports/dashboard";
import { shop } from "../shop";

function serverSteps(): SetupStep[] {
  const { paystack, mailer } = shop();
  const to = "/admin/settings/connections";
  return [
    {
      label: "Connect Paystack",
      text: paystack
        ? "The shop has a test key, so no real money moves. Use your live key, and give Paystack the webhook address for live payments."
        : `No one can pay ${sellsWithoutPaystack() ? "by card " : ""}yet. Save your Paystack key, and give Paystack the shop's webhook address.`,
      to,
      done: paystack !== undefined && modeOfKey(paystack.secretKey) === "live",
    },
    {
      label: "Connect mail",
      text: "Receipts and password resets wait in the outbox until you save a mail server.",
      to,
      done: mailer !== undefined,
    },
    {
      label: "Keep backups off the server",
      text: "A backup on the server is lost with the server. Ask whoever looks after it for a backup bucket.",
      to: "/admin/backups",
      done: lastBackup()?.offSite ?? false,
    },
  ];
}

function ownerSteps(): SetupStep[] {
  const { email, phone, preloader } = getSettings("shop");
  const discount = automaticDiscount();
  return [
    {
      label: "Add your contact details",
      text: "Buyers see them on every page and on invoices.",
      to: "/admin/settings",
      done: Boolean(email || phone),
    },
    {
      label: "Add a product",
      text: "You need two photos, a price and a stock count.",
      to: "/admin/products/add",
      done: countProducts() > 0,
    },
    {
      label: "Add your bank details",
      text: "Buyers can then pay by transfer. Pay on delivery is switched on in the same place.",
      to: "/admin/settings/payments",
      done: takesTransfers(),
      optional: true,
    },
    {
      label: "Set delivery fees",
      text: "Until you do, delivery is free everywhere.",
      to: "/admin/delivery",
      done: listZones().some((zone) => !zone.isDefault || zone.fee > 0),
      optional: true,
    },
    {
      label: `Offer a discount above ${formatNaira(discount.minimum)}`,
      text: "Setting a rate also shows its banner on the home page.",
      to: "/admin/discounts",
      done: discount.active,
      optional: true,
    },
    {
      label: "Show the logo preloader",
      text: "It is off because it delays each visit by three seconds.",
      to: "/admin/settings",
      done: preloader,
      optional: true,
    },
  ];
}

/** What a new live shop has yet to do. Once it is hidden, only a shop with no way to be paid sees it. */
export function setupChecklist(): SetupStep[] {
  const { config, paystack } = shop();
  if (config.mode === "demo") return [];
  const canBePaid = paystack !== undefined || sellsWithoutPaystack();
  if (readFact("checklist-hidden")) return canBePaid ? [] : serverSteps().slice(0, 1);

  const steps = [...serverSteps(), ...ownerSteps()];
  return steps.every((step) => step.done) ? [] : steps;
}

export function hideChecklist(): void {
  writeFact("checklist-hidden", "yes");
}
