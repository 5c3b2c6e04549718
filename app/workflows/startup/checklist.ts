import { isDeepStrictEqual } from "node:util";
import { transaction } from "~/db/connection";
import { lastBackup } from "~/domain/backups";
import { bestSeller } from "~/domain/catalogue/listing/listing";
import { writeFact, readFact } from "~/domain/installation";
import { sellsWithoutPaystack, takesTransfers } from "~/domain/payments/methods";
import { listZones } from "~/domain/pricing/delivery";
import { automaticDiscount } from "~/domain/pricing/discounts";
import { saveZone } from "~/domain/pricing/zones";
import { countProducts } from "~/domain/reports/stock";
import { getSettings, hasShortCheckout, saveSettings } from "~/domain/settings";
import type { ActorId } from "~/lib/audit";
import { DEFAULT_BRAND } from "~/lib/brand/brand";
import { modeOfKey } from "~/lib/connections";
import { formatNaira, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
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

const defaultZone = () =>
  existing(
    listZones().find((zone) => zone.isDefault),
    "Delivery zone",
  );

function catalogueStep(): SetupStep {
  const label = "Add your products";
  if (countProducts() === 0) {
    const text =
      "Import a spreadsheet, or an export from Shopify, WooCommerce, Wix or Bumpa. Quick add, under Products, needs only a name and a price.";
    return { label, text, to: "/admin/import", done: false };
  }
  const text = "None of them can be bought yet. Publish them, and give each a stock count.";
  return { label, text, to: "/admin/products", done: bestSeller() !== undefined };
}

function openingSteps(): SetupStep[] {
  const { email, phone, logo } = getSettings("shop");
  return [
    {
      label: "Make it your brand",
      text: "Add your logo, and choose your colours and fonts.",
      to: "/admin/settings/brand",
      done: logo !== null || !isDeepStrictEqual(getSettings("brand"), DEFAULT_BRAND),
    },
    {
      label: "Add your contact details",
      text: "Buyers see them on every page and on invoices.",
      to: "/admin/settings",
      done: Boolean(email || phone),
    },
    catalogueStep(),
    {
      label: "Set delivery fees",
      text: "Until you do, delivery is free everywhere. Start with one fee for any address, then add cheaper zones near you.",
      to: "/admin/delivery",
      form: "delivery-fee",
      done: defaultZone().fee > 0 || readFact("delivery-fee-set") !== undefined,
    },
    {
      label: "Add your bank details",
      text: "Buyers can then pay by transfer. Pay on delivery is switched on in the same place.",
      to: "/admin/settings/payments",
      done: takesTransfers(),
      optional: true,
    },
    {
      label: "Shorten the checkout",
      text: "Buyers then need no account and no postal code, which few in Nigeria know.",
      form: "short-checkout",
      done: hasShortCheckout(),
      optional: true,
    },
  ];
}

function extraSteps(): SetupStep[] {
  const discount = automaticDiscount();
  return [
    {
      label: `Offer a discount above ${formatNaira(discount.minimum)}`,
      text: "Setting a rate also shows its banner on the home page.",
      to: "/admin/discounts",
      done: discount.active,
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

  const steps = [...openingSteps(), ...serverSteps(), ...extraSteps()];
  return steps.every((step) => step.done || step.optional) ? [] : steps;
}

/** Anyone can pay a test key with a test card, so hiding the list must not hide this. */
export function takesPretendMoney(): boolean {
  const { config, paystack } = shop();
  return (
    config.mode !== "demo" && paystack !== undefined && modeOfKey(paystack.secretKey) !== "live"
  );
}

export function hideChecklist(): void {
  writeFact("checklist-hidden", "yes");
}

/** A fee of nothing is an answer too. */
export function setFeeEverywhereElse(fee: Kobo, actorId: ActorId): void {
  transaction(() => {
    const zone = defaultZone();
    saveZone({ ...zone, fee }, zone.id, actorId);
    writeFact("delivery-fee-set", "yes");
  });
}

export function shortenCheckout(): void {
  transaction(() => {
    saveSettings("payments", { guestCheckout: true });
    saveSettings("checkout", { postalCodeRequired: false });
  });
}
