import { withoutInvisibleMarks } from "~/lib/invisible-marks";

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** A path's parts, the same however it was cased, escaped or ended. */
export function partsOf(pathname: string): string[] {
  return pathname
    .split("/")
    .map((part) => withoutInvisibleMarks(decoded(part)).toLowerCase())
    .filter(Boolean);
}

/** "/About%20Us/" and "/about us" are one address. */
export const pathKey = (pathname: string) => `/${partsOf(pathname).join("/")}`;
