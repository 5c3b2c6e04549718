import { transaction } from "~/db/connection";
import { rememberFact } from "~/domain/installation";
import { discardOutbox } from "~/domain/outbox";
import { readableCode } from "~/domain/random";
import { saveSettings } from "~/domain/settings";
import { subscribe } from "~/domain/users/subscribers";
import { adminEmails, createUser, findLogin } from "~/domain/users/users";
import { NO_ACTOR } from "~/lib/audit";
import { existing } from "~/lib/refusal";
import type { Role, User } from "~/lib/users";
import { hashPassword } from "~/workflows/users/passwords";
import { SAMPLE_ADMIN, SAMPLE_CUSTOMER, SAMPLE_STAFF } from "./logins";
import { seedBatches, seedRecall } from "./seed-batches";
import { drawSampleContent } from "./seed-content";
import { seedMarketing } from "./seed-marketing";
import { seedOrders } from "./seed-orders";
import { seedPages } from "./seed-pages";
import { seedPricing } from "./seed-pricing";
import { drawSamplePictures, seedProducts } from "./seed-products";
import { seedReviews } from "./seed-reviews";
import { seedWaysToPay } from "./seed-ways-to-pay";

const SAMPLE_CUSTOMERS = 12;

/** Fills the demo shop. The rows are one transaction, so an interrupted first start runs again. */
export async function seedDemo(): Promise<void> {
  console.log("Drawing the sample shop. This happens once.");
  const pictures = await drawSamplePictures();
  const { hero, testimonials } = await drawSampleContent();
  const password = rememberFact("sample-password", readableCode(12).toLowerCase());
  const passwordHash = await hashPassword(password);

  const sampleUser = (name: string, email: string, role: Role): User =>
    findLogin(email)?.user ?? createUser({ name, email, role, passwordHash }, NO_ACTOR);

  transaction(() => {
    if (adminEmails().length === 0) sampleUser("Sample admin", SAMPLE_ADMIN, "admin");
    const customers = Array.from({ length: SAMPLE_CUSTOMERS }, (_, index) => {
      const email = index === 0 ? SAMPLE_CUSTOMER : `customer${index + 1}@example.com`;
      return sampleUser(`Sample customer ${index + 1}`, email, "customer");
    });

    const staff = sampleUser("Sample staff", SAMPLE_STAFF, "staff");

    saveSettings("shop", {
      email: "hello@example.com",
      phone: "+2348000000000",
      whatsapp: "+2348000000000",
      address: "1 Sample Street, Lekki, Lagos (sample contact details)",
    });
    seedPages();
    saveSettings("hero", hero);
    saveSettings("testimonials", testimonials);
    seedPricing();
    const productIds = seedProducts(pictures);
    const ownerId = existing(findLogin(adminEmails()[0] ?? ""), "Admin").user.id;
    seedBatches(productIds, ownerId);
    seedOrders(customers, productIds);
    seedWaysToPay(productIds, { ownerId, staff });
    seedRecall(ownerId);
    seedReviews(customers, productIds);
    seedMarketing(productIds, ownerId);

    for (const { email } of customers.slice(1, 8)) subscribe(email);

    // Sample orders must not send mail if the demo has been given a mail server.
    discardOutbox();
    rememberFact("seeded", "yes");
  });
}
