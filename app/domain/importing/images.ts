import { and, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { importImages } from "~/db/schema";
import { NO_ACTOR } from "~/lib/audit";
import { MOST_PICTURES } from "~/lib/catalogue/products";
import type { IncomingImage } from "~/lib/importing/incoming";
import type { Picture } from "~/lib/media";
import { changeProduct } from "../catalogue/editing/save";
import { getProduct } from "../catalogue/products";
import { enqueue } from "../jobs";
import { countRows } from "../rows";

export type WaitingImage = typeof importImages.$inferSelect;

const addImage = prepared(() => {
  const again = { ...placeholders(importImages, ["importId", "line"]), state: "waiting" as const };
  return db
    .insert(importImages)
    .values({ ...again, ...placeholders(importImages, ["productId", "url", "alt"]) })
    .onConflictDoUpdate({
      target: [importImages.productId, importImages.url],
      set: again,
      setWhere: sql`state = 'failed'`,
    })
    .prepare();
});

/** An address is fetched once for a product, and again only if that failed. */
export function queueImages(importId: number, productId: number, images: IncomingImage[]): void {
  for (const { line, url, alt = "" } of images)
    addImage().run({ importId, productId, line, url, alt });
}

/** One job fetches one image and asks for the next, so that mail and payments get their turns. */
export function wakeImageJob(): void {
  if (nextImage()) enqueue("import-image", {}, { key: "import-image" });
}

export function nextImage(): WaitingImage | undefined {
  return db
    .select()
    .from(importImages)
    .where(eq(importImages.state, "waiting"))
    .orderBy(importImages.id)
    .limit(1)
    .get();
}

export function failImage({ id }: WaitingImage, problem: string): void {
  db.update(importImages).set({ state: "failed", problem }).where(eq(importImages.id, id)).run();
}

export function attachImage(image: WaitingImage, picture: Picture): void {
  transaction(() => {
    const { id, name, pictures } = getProduct(image.productId);
    if (!pictures.some(({ key }) => key === picture.key)) {
      if (pictures.length >= MOST_PICTURES)
        return failImage(image, `${name} already has ${MOST_PICTURES} images`);
      changeProduct(id, { actorId: NO_ACTOR }, (product) => {
        product.pictures = [...pictures, { ...picture, alt: image.alt || name }];
      });
    }
    db.update(importImages).set({ state: "stored" }).where(eq(importImages.id, image.id)).run();
  });
}

export function imageProgress(importId: number) {
  const inState = (state: WaitingImage["state"]) =>
    and(eq(importImages.importId, importId), eq(importImages.state, state));
  const total = (state: WaitingImage["state"]) => countRows(importImages, inState(state));
  const failures = db.select().from(importImages).where(inState("failed")).limit(50).all();

  return {
    waiting: total("waiting"),
    stored: total("stored"),
    failed: total("failed"),
    problems: failures.map(({ line, url, problem }) => ({ line, message: `${problem} (${url})` })),
  };
}
