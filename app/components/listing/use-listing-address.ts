import { useLocation, useNavigate } from "@remix-run/react";

/** Filters and the sort live in the address. Any change to them starts again from page one. */
export function useListingAddress() {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(search);
  params.delete("page");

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
