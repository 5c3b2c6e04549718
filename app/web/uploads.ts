import type { z } from "zod";
import { pictureFile, type Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { mostBytes, tooLargeMessage, type MediaKind } from "~/lib/uploads";
import { storeImage } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";
import { shop } from "~/workflows/shop";
import { handleForm, readForm } from "./forms";
import { isMultipart, withMultipart } from "./multipart";
import { originOf, requireSameOrigin } from "./origin";
import { wholeFile, type ReceivedFile } from "./received-files";
import { asRefusal } from "./refusals";

const mediaPath = (file: ReceivedFile, kind: MediaKind) =>
  wholeFile(file, new Refusal(tooLargeMessage(kind)));

/** Stores the one file of a request, sent in a field named `image` or `video`. */
async function storeUpload<Stored>(
  request: Request,
  kind: MediaKind,
  store: (path: string) => Promise<Stored>,
): Promise<Stored> {
  if (!isMultipart(request)) throw new Refusal(`Send the ${kind} as multipart/form-data`);
  const limitFor = (field: string) => (field === kind ? mostBytes(kind) : 0);
  return withMultipart(request, limitFor, (files) => {
    const file = files.find(({ field }) => field === kind);
    if (!file) throw new Refusal(`Choose ${kind === "image" ? "an image" : "a video"} to upload`);
    return store(mediaPath(file, kind));
  });
}

export const storeUploadedImage = (request: Request) =>
  storeUpload(request, "image", (path) => storeImage(path, ""));

export const storeUploadedVideo = (request: Request) => storeUpload(request, "video", storeVideo);

/** The full address of a picture's largest size. */
export function imageUrl(request: Request, { key }: Pick<Picture, "key">): string {
  const path = `${shop().config.mediaUrl}/${pictureFile(key, 1200)}`;
  return new URL(path, originOf(request)).href;
}

function pickerOf(name: string): { kind: MediaKind; field: string } | undefined {
  const [kind, field] = name.split(":");
  return field && (kind === "image" || kind === "video") ? { kind, field } : undefined;
}

function pickerLimit(name: string): number {
  const picker = pickerOf(name);
  return picker ? mostBytes(picker.kind) : 0;
}

export async function storePickedFile(file: ReceivedFile, kind: MediaKind): Promise<string> {
  const path = mediaPath(file, kind);
  return kind === "video" ? storeVideo(path) : (await storeImage(path, "")).key;
}

async function storePicked(files: ReceivedFile[], form: FormData) {
  const refusals: Refusal[] = [];
  for (const file of files) {
    const picker = pickerOf(file.field);
    if (!picker) continue;
    try {
      form.set(picker.field, await storePickedFile(file, picker.kind));
    } catch (error) {
      const { message, kind } = asRefusal(error);
      refusals.push(new Refusal(message, { kind, field: picker.field }));
    }
  }
  return { form, refusals };
}

export async function readFormWithUploads(request: Request) {
  if (!isMultipart(request)) return { form: await readForm(request), refusals: [] as Refusal[] };
  requireSameOrigin(request);
  return withMultipart(request, pickerLimit, storePicked);
}

/**
 * `handleForm` for a form with pickers. Each file is stored first and its key put in the picker's
 * field, so it is kept when the rest of the form is refused.
 */
export async function handleUploadForm<Schema extends z.ZodType, Result>(
  request: Request,
  schema: Schema | ((form: FormData) => Schema),
  act: (value: z.output<Schema>, form: FormData) => Result | Promise<Result>,
  findClashes: (form: FormData) => Refusal[] = () => [],
) {
  const { form, refusals } = await readFormWithUploads(request);
  refusals.push(...findClashes(form));
  const chosen = typeof schema === "function" ? schema(form) : schema;
  return handleForm(form, chosen, (value) => act(value, form), refusals);
}
