import { Link, useLocation } from "@remix-run/react";
import { ALL_PRODUCTS, searchPath } from "~/lib/catalogue/filters";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/empty-state";

export function NothingFound({ suggestion }: { suggestion?: string }) {
  const isNarrowed = useLocation().search !== "";
  return (
    <EmptyState title="No products found.">
      {suggestion ? (
        <p>
          Did you mean <Link to={searchPath(suggestion)}>{suggestion}</Link>?
        </p>
      ) : (
        <p className="muted">
          {isNarrowed ? "Try fewer filters, or another word." : "Please look again soon."}
        </p>
      )}
      {isNarrowed && (
        <ButtonLink to={ALL_PRODUCTS} variant="secondary">
          See all products
        </ButtonLink>
      )}
    </EmptyState>
  );
}
