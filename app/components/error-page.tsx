import { isRouteErrorResponse, useRouteError } from "@remix-run/react";
import { ButtonLink } from "./ui/button";
import { EmptyState } from "./ui/empty-state";

function explain(error: unknown, failure: string): { title: string; text: string } {
  if (!isRouteErrorResponse(error) || error.status >= 500) {
    return {
      title: failure,
      text: "Your cart and your orders are safe. Check your connection, then try again in a moment.",
    };
  }

  // Remix's own errors start with "Error:" and speak of routes; ours are written for people.
  const ours = typeof error.data === "string" && !error.data.startsWith("Error:") ? error.data : "";
  return error.status === 404
    ? { title: ours || "Page not found", text: "It may have moved, or the link may be mistyped." }
    : { title: "That did not work", text: ours || "Go back and try again." };
}

export function ErrorPage({
  home = "/",
  homeLabel = "Back to the shop",
  failure = "Something went wrong",
}) {
  const { title, text } = explain(useRouteError(), failure);
  return (
    <EmptyState as="h1" title={title} text={text}>
      <ButtonLink to={home} reloadDocument>
        {homeLabel}
      </ButtonLink>
    </EmptyState>
  );
}
