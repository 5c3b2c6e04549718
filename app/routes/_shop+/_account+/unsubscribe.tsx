import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ButtonLink } from "~/components/ui/button";
import { ConfirmPage } from "~/components/ui/confirm";
import { EmptyState } from "~/components/ui/empty-state";
import { findSubscriber, unsubscribe } from "~/domain/users/subscribers";
import { pageTitle } from "~/lib/page-title";
import { notFound } from "~/web/responses";

/** A link that was cut short matches no one, and must not read as "You are unsubscribed". */
function tokenIn(request: Request): string {
  const token = new URL(request.url).searchParams.get("token") ?? "";
  if (!/^[0-9a-f]{48}$/.test(token)) throw notFound("This unsubscribe link is not complete");
  return token;
}

/** Only asks, because mail scanners open every link. */
export function loader({ request }: LoaderFunctionArgs) {
  return { email: findSubscriber({ token: tokenIn(request) })?.email ?? null };
}

/** Mail readers post here too (RFC 8058), and may not be redirected. The token is the only proof. */
export function action({ request }: ActionFunctionArgs) {
  const subscriber = findSubscriber({ token: tokenIn(request) });
  if (subscriber) unsubscribe(subscriber.email);
  return null;
}

export const meta = pageTitle("Unsubscribe");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Unsubscribe() {
  const { email } = useLoaderData<typeof loader>();
  return email ? (
    <ConfirmPage
      question="Leave our newsletter?"
      text={`We will stop sending news to ${email}.`}
      verb="Unsubscribe"
      back="/"
    />
  ) : (
    <EmptyState
      as="h1"
      title="You are unsubscribed"
      text="We will send you no more news. Mail about your orders still reaches you."
    >
      <ButtonLink to="/">Back to the shop</ButtonLink>
    </EmptyState>
  );
}
