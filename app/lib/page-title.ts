import { DEFAULT_SETTINGS } from "./settings";

interface MetaArguments<Data> {
  data?: Data;
  error?: unknown;
  matches: { id: string; data: unknown }[];
}

function shopNameIn({ matches }: MetaArguments<unknown>): string {
  const root = matches.find((match) => match.id === "root")?.data as
    { shopName: string } | undefined;
  return root?.shopName ?? DEFAULT_SETTINGS.shop.name;
}

/** A route's `meta` export for a page that needs only a title: "Cart · Shea". */
export function pageTitle<Data>(title?: string | ((data: Data) => string)) {
  return (page: MetaArguments<Data>) => {
    const own = typeof title === "function" ? page.data && title(page.data) : title;
    const words = page.error ? "Sorry" : own;
    return [{ title: [words, shopNameIn(page)].filter(Boolean).join(" · ") }];
  };
}

/** A route's `meta` export for a public page, whose loader wrote its tags with `pageTags`. */
export function loadedTags(page: MetaArguments<unknown>) {
  const loaded = page.data as { tags: Record<string, unknown>[] } | undefined;
  return loaded?.tags ?? pageTitle()(page);
}
