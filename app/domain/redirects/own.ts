import { desc, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { redirects } from "~/db/schema";
import { mapPage, type Paging } from "~/lib/paging";
import { Refusal } from "~/lib/refusal";
import { pageOfRows } from "../rows";
import { pathKey } from "./paths";
import { hasPage, isFixedPage } from "./shop-pages";

const byFrom = prepared(() =>
  db
    .select()
    .from(redirects)
    .where(eq(redirects.fromPath, sql.placeholder("key")))
    .prepare(),
);

const withoutQuery = (path: string) => path.replace(/[?#].*/, "");

/** Where the owner has sent an address. */
export function ownRedirect(path: string): string | undefined {
  return byFrom().get({ key: pathKey(withoutQuery(path)) })?.toPath;
}

/** Live pages are followed too, since one that is deleted later would close the circle. */
function leadsTo(key: string, start: string): boolean {
  for (let path: string | undefined = start; path; path = ownRedirect(path)) {
    if (pathKey(withoutQuery(path)) === key) return true;
  }
  return false;
}

/** Both are paths on this site. An address that has a redirect already is given the new one. */
export function saveRedirect(from: string, toPath: string): void {
  const fromPath = pathKey(from);
  if (isFixedPage(from)) {
    throw new Refusal(
      `${fromPath} is one of the shop’s own pages, and cannot be redirected. Whatever follows a ? is left out.`,
      {
        field: "from",
      },
    );
  }
  transaction(() => {
    if (leadsTo(fromPath, toPath)) {
      throw new Refusal(`That leads back to ${fromPath}, so shoppers would go round in a circle`, {
        field: "to",
      });
    }
    db.insert(redirects)
      .values({ fromPath, toPath })
      .onConflictDoUpdate({ target: redirects.fromPath, set: { toPath } })
      .run();
  });
}

export function removeRedirect(id: number): void {
  db.delete(redirects).where(eq(redirects.id, id)).run();
}

/** Newest first. One is waiting while its old address still has a page. */
export function listRedirects(paging: Paging) {
  return mapPage(pageOfRows(redirects, { order: desc(redirects.id) }, paging), (row) => ({
    ...row,
    isWaiting: hasPage(row.fromPath),
    isBroken: !hasPage(withoutQuery(row.toPath)) && !ownRedirect(row.toPath),
  }));
}
