import { useSearchParams } from "@remix-run/react";
import { Button, ButtonLink } from "./button";
import styles from "./pagination.module.css";

interface Props {
  of: { page: number; pageCount: number };
  previousLabel?: string;
  /** Shown even when everything fits on one page. */
  always?: boolean;
  /** For a list far down its page, which should stay in view. */
  inPlace?: boolean;
  /** Where on the page the list begins, as "#reviews". */
  hash?: string;
  /** For the second list of a page. */
  parameter?: string;
}

export function Pagination({
  of: { page, pageCount },
  previousLabel = "Previous",
  always,
  inPlace,
  hash = "",
  parameter = "page",
}: Props) {
  const [params] = useSearchParams();
  if (pageCount === 1 && !always) return null;

  function step(label: string, target: number) {
    if (target < 1 || target > pageCount) {
      return (
        <Button variant="secondary" small disabled>
          {label}
        </Button>
      );
    }
    const search = new URLSearchParams(params);
    search.set(parameter, String(target));
    return (
      <ButtonLink variant="secondary" small to={`?${search}${hash}`} preventScrollReset={inPlace}>
        {label}
      </ButtonLink>
    );
  }

  return (
    <nav
      className={styles.pagination}
      aria-label={parameter === "page" ? "Pages" : `Pages of ${parameter}`}
    >
      {step(previousLabel, page - 1)}
      <span>{`Page ${page} of ${pageCount}`}</span>
      {step("Next", page + 1)}
    </nav>
  );
}
