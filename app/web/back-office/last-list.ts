import { asLastSeen } from "~/lib/local-path";
import { lastListCookie } from "../cookies";

// A list keeps its search and page through whatever is done to one of its rows. The browser
// remembers them, so that no link or form on the way has to.

const LIST = /^\/admin\/\w+$/;
const LONGEST_QUERY = 1000;

export async function rememberList(request: Request) {
  const { pathname, searchParams } = new URL(request.url);
  const remembered = await lastListCookie.read(request);
  if (!LIST.test(pathname)) return { lastList: remembered };

  const query = String(searchParams);
  const lastList = query && query.length <= LONGEST_QUERY ? `${pathname}?${query}` : null;
  if (lastList === remembered) return { lastList };
  const cookie = lastList ? lastListCookie.set(request, lastList) : lastListCookie.clear(request);
  return { lastList, headers: { "Set-Cookie": await cookie } };
}

export async function backToList(request: Request, list: string): Promise<string> {
  return asLastSeen(list, await lastListCookie.read(request));
}
