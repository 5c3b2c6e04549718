import { z } from "zod";
import { type Subject, addPhoto, subjectFinder } from "~/domain/catalogue/photos";
import { MOST_PHOTOS, type PhotoOutcome } from "~/lib/catalogue/photos";
import { Refusal } from "~/lib/refusal";
import { mostBytes } from "~/lib/uploads";
import { mapGivingWay } from "~/workflows/give-way";
import { readForm, parseOrRefuse } from "../forms";
import { isMultipart, withMultipart } from "../multipart";
import { requireSameOrigin } from "../origin";
import type { ReceivedFile } from "../received-files";
import { asRefusal } from "../refusals";
import { storePickedFile } from "../uploads";

const byName = new Intl.Collator("en", { numeric: true }).compare;
const stemOf = ({ name }: { name: string }) => name.replace(/\.\w+$/, "");

/** Photos that are stored already: sent ahead by a script, or left unmatched last time. */
const storedSchema = z.object({
  photos: z
    .array(z.object({ key: z.string().max(100), name: z.string().max(300).default("") }))
    .max(MOST_PHOTOS)
    .default([]),
});

async function store(file: ReceivedFile): Promise<PhotoOutcome> {
  const name = file.name.slice(0, 300);
  try {
    return { name, key: await storePickedFile(file, "image") };
  } catch (error) {
    return { name, problem: asRefusal(error).message };
  }
}

async function photosIn(request: Request): Promise<PhotoOutcome[]> {
  if (!isMultipart(request)) return parseOrRefuse(await readForm(request), storedSchema).photos;
  requireSameOrigin(request);
  return withMultipart(
    request,
    (field) => (field === "files" ? mostBytes("image") : 0),
    async (files, form) => {
      const photos: PhotoOutcome[] = parseOrRefuse(form, storedSchema).photos;
      if (files.length > MOST_PHOTOS)
        throw new Refusal(`Choose at most ${MOST_PHOTOS} photos at a time`);
      for (const file of files) photos.push(await store(file));
      return photos;
    },
  );
}

function place(photo: PhotoOutcome, subjects: Subject[], actorId: number): PhotoOutcome {
  const [subject, ...others] = subjects;
  if (!photo.key) return photo;
  if (!subject) return { ...photo, problem: "No product has this name or SKU" };
  if (others.length > 0)
    return {
      ...photo,
      problem: `This could be any of ${subjects.length} products or variants. Type a SKU.`,
    };
  try {
    addPhoto(subject, photo.key, actorId);
    return { ...photo, addedTo: subject };
  } catch (error) {
    return { ...photo, problem: asRefusal(error).message };
  }
}

/** Stores a form's photos, and gives each to the product that its name means. */
export async function addPhotos(request: Request, actorId: number): Promise<PhotoOutcome[]> {
  const photos = (await photosIn(request)).filter(({ name }) => name !== "");
  if (photos.length === 0) throw new Refusal("Choose at least one photo");
  photos.sort((a, b) => byName(stemOf(a), stemOf(b)));
  const subjectsOf = subjectFinder();
  return mapGivingWay(photos, (photo) => place(photo, subjectsOf(photo.name), actorId));
}
