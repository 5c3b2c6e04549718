import { readFact } from "~/domain/installation";

/** Reads the database, so that a 200 means the shop can serve. */
export function loader() {
  return Response.json(
    { status: "ok", mode: readFact("mode") },
    { headers: { "Cache-Control": "no-store" } },
  );
}
