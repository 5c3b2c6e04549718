import { useLocation, useNavigate, useNavigation } from "@remix-run/react";
import { TRACKING } from "~/lib/marketing/tracking";

/** Filters and the sort live in the address. Any change to them starts again from page one. */
export function useListingAddress() {
  const { pathname, search } = useLocation();
  const coming = useNavigation().location;
  const navigate = useNavigate();
  // A change made while another is still loading builds on it.
  const params = new URLSearchParams(coming?.pathname === pathname ? coming.search : search);
  for (const name of [...params.keys()]) {
    if (name === "page" || TRACKING.test(name)) params.delete(name);
  }

  function pathWith(fields: [string, string][]): string {
    const query = String(new URLSearchParams(fields.filter(([, value]) => value !== "")));
    return query ? `${pathname}?${query}` : pathname;
  }

  function apply(form: HTMLFormElement | null) {
    if (!form) return;
    const fields = [...new FormData(form)].map(([name, value]): [string, string] => [
      name,
      String(value),
    ]);
    navigate(pathWith(fields), { preventScrollReset: true });
  }

  return { pathname, params, pathWith, apply };
}
