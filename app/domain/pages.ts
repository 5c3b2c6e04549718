import { and, eq, ne, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { pages } from "~/db/schema";
import { existing, Refusal } from "~/lib/refusal";
import { pagePath } from "~/lib/storefront";
import { plainSlug } from "~/lib/text";
import { countRows } from "./rows";
import { getSettings, saveSettings } from "./settings";

const MOST_PAGES = 30;

export type ShopPage = typeof pages.$inferSelect;

const titles = prepared(() =>
  db
    .select({ id: pages.id, slug: pages.slug, title: pages.title, draft: pages.draft })
    .from(pages)
    .orderBy(pages.id)
    .prepare(),
);

const publishedBySlug = prepared(() =>
  db
    .select()
    .from(pages)
    .where(and(eq(pages.slug, sql.placeholder("slug")), eq(pages.draft, false)))
    .prepare(),
);

export function listPages() {
  return titles().all();
}

/** A page that visitors may read. */
export function findPage(slug: string): ShopPage | undefined {
  return publishedBySlug().get({ slug });
}

export function pageById(id: number): ShopPage | undefined {
  return db.select().from(pages).where(eq(pages.id, id)).get();
}

function requireFreeAddress(slug: string, id = 0): void {
  if (!slug) throw new Refusal("Give an address, such as about-us", { field: "slug" });
  const other = db
    .select({ title: pages.title })
    .from(pages)
    .where(and(eq(pages.slug, slug), ne(pages.id, id)))
    .get();
  if (other) {
    throw new Refusal(`“${other.title}” already has this address`, {
      kind: "conflict",
      field: "slug",
    });
  }
}

/** The menu's link follows a page to its new address, or goes with it. */
function moveMenuLink(from: string, to?: string): void {
  const { links } = getSettings("menu");
  if (!links?.some(({ path }) => path === from)) return;
  const moved = links.flatMap((link) =>
    link.path !== from ? link : to ? { ...link, path: to } : [],
  );
  saveSettings("menu", { links: moved });
}

/** Makes a page, or with an id changes one. Without an address it takes one from its title. */
export function savePage(typed: Omit<ShopPage, "id">, id?: number): void {
  const page = { ...typed, slug: plainSlug(typed.slug.replace(/^\/?pages\//i, "") || typed.title) };
  transaction(() => {
    requireFreeAddress(page.slug, id);
    if (id !== undefined) {
      moveMenuLink(pagePath(existing(pageById(id), "Page")), pagePath(page));
      db.update(pages).set(page).where(eq(pages.id, id)).run();
      return;
    }
    const stored = countRows(pages);
    if (stored >= MOST_PAGES) throw new Refusal(`A shop can have ${MOST_PAGES} pages`);
    db.insert(pages).values(page).run();
  });
}

export function deletePage(id: number): void {
  transaction(() => {
    const page = db.delete(pages).where(eq(pages.id, id)).returning().get();
    if (page) moveMenuLink(pagePath(page));
  });
}
