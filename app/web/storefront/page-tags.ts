import type { MetaDescriptor } from "@remix-run/node";
import { getSettings } from "~/domain/settings";
import { shareFile, type Picture } from "~/lib/media";
import { shorten } from "~/lib/text";
import { originOf } from "../origin";

const LONGEST_DESCRIPTION = 160;

interface PublicPage {
  title: string;
  description?: string;
  /** The one address that search engines should know the page by. */
  path: string;
  picture?: Picture | null;
  type?: "website" | "product";
}

/** A JPEG, since chat apps do not all preview WebP. */
export function sharePictureUrl(request: Request, { key }: Picture): string {
  return `${originOf(request)}/media/${shareFile(key)}`;
}

/** What search engines and link previews read of a page. `loadedTags` puts it in the head. */
export function pageTags(request: Request, page: PublicPage): MetaDescriptor[] {
  const { name, tagline, logo } = getSettings("shop");
  const description = shorten(page.description || tagline || name, LONGEST_DESCRIPTION);
  const url = originOf(request) + page.path;
  const picture = page.picture ?? getSettings("hero").slides[0]?.pictures[0] ?? logo;
  const title = page.path === "/" ? [name, page.title] : [page.title, name];

  return [
    { title: title.filter(Boolean).join(" · ") },
    { name: "description", content: description },
    { tagName: "link", rel: "canonical", href: url },
    { property: "og:site_name", content: name },
    { property: "og:type", content: page.type ?? "website" },
    { property: "og:title", content: page.title || name },
    { property: "og:description", content: description },
    { property: "og:url", content: url },
    ...(picture
      ? [
          { property: "og:image", content: sharePictureUrl(request, picture) },
          { name: "twitter:card", content: "summary_large_image" },
        ]
      : []),
  ];
}
