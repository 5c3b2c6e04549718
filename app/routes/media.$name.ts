import { createReadableStreamFromReadable, type LoaderFunctionArgs } from "@remix-run/node";
import { found, notFound } from "~/web/responses";
import { shop } from "~/workflows/shop";

export async function loader({ params: { name = "" } }: LoaderFunctionArgs) {
  if (!/^[0-9a-f]+-\d+\.webp$/.test(name)) throw notFound();
  const file = found(await shop().storage.get(name));

  return new Response(createReadableStreamFromReadable(file.body), {
    headers: {
      "Content-Type": "image/webp",
      "Content-Length": String(file.size),
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}
