import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { settings } from "~/db/schema";
import { DEFAULT_SETTINGS, type Settings } from "~/lib/settings";

const storedSection = prepared(() =>
  db
    .select()
    .from(settings)
    .where(eq(settings.section, sql.placeholder("section")))
    .prepare(),
);

export function getSettings<Section extends keyof Settings>(section: Section): Settings[Section] {
  return { ...DEFAULT_SETTINGS[section], ...storedSection().get({ section })?.value };
}

export function saveSettings<Section extends keyof Settings>(
  section: Section,
  changes: Partial<Settings[Section]>,
): void {
  const value = { ...getSettings(section), ...changes };
  db.insert(settings)
    .values({ section, value })
    .onConflictDoUpdate({ target: settings.section, set: { value } })
    .run();
}

/** A customer then needs neither a login nor a postal code. */
export const hasShortCheckout = () =>
  getSettings("payments").guestCheckout && !getSettings("checkout").postalCodeRequired;
