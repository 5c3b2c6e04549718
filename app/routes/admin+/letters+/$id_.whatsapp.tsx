import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import { ChatPreview } from "~/components/admin/marketing/letters";
import { ChatButton } from "~/components/admin/marketing/reminders";
import { AdminPage, Panel } from "~/components/admin/page";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { EmptyState } from "~/components/ui/empty-state";
import { chatProgress, passCustomer, returnToCustomer } from "~/domain/marketing/letter-chats";
import { whyCodeIsOver } from "~/domain/marketing/letters";
import { pageTitle } from "~/lib/page-title";
import { chatStepSchema } from "~/lib/schemas/marketing";
import { chatLink } from "~/lib/storefront";
import { requireLetter } from "~/web/back-office/letters";
import { parseOrRefuse, readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";
import { letterChat } from "~/workflows/mail/templates/letter";

export async function loader(args: LoaderFunctionArgs) {
  const { letter, home } = await requireLetter(args);
  const { next, ...progress } = chatProgress(letter);
  return {
    home,
    codeProblem: whyCodeIsOver(letter.code),
    ...progress,
    next: next && { ...next, message: letterChat(letter, next.name) },
  };
}

export async function action(args: ActionFunctionArgs) {
  const { letter, home } = await requireLetter(args);
  const form = await readForm(args.request);
  return actThenReturn(`${home}/whatsapp`, () => {
    const { intent, customerId } = parseOrRefuse(form, chatStepSchema);
    if (intent === "back") returnToCustomer(letter.id, customerId);
    else passCustomer(letter.id, customerId, intent === "skip");
    return undefined;
  });
}

export const meta = pageTitle("WhatsApp one by one");

export default function OneByOne() {
  const { home, codeProblem, next, left, sent, skipped, lastId } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="WhatsApp one by one" back={{ to: home, label: "The letter" }} narrow>
      <p className="small muted" aria-live="polite">
        {`Sent: ${sent} · Skipped: ${skipped} · To go: ${left}`}
      </p>
      {codeProblem && next && <Callout tone="bad">{`${codeProblem}, so check the words.`}</Callout>}
      {next ? (
        <Panel
          title={next.name || next.phone}
          actions={<Link to={`/admin/customers/${next.customerId}`}>Their record</Link>}
        >
          <Form method="post" className="cluster" replace preventScrollReset>
            <input type="hidden" name="customerId" value={next.customerId} />
            <ChatButton to={chatLink(next.phone, next.message)}>Open WhatsApp</ChatButton>
            <SubmitButton variant="secondary" small name="intent" value="sent">
              Sent, next
            </SubmitButton>
            <SubmitButton variant="quiet" small name="intent" value="skip">
              Skip
            </SubmitButton>
          </Form>
          <ChatPreview message={next.message} />
        </Panel>
      ) : (
        <EmptyState
          title="No one is left"
          text="This list has the customers who agreed to news and offers, and have a phone."
        />
      )}
      {lastId && (
        <Form method="post" replace preventScrollReset>
          <input type="hidden" name="customerId" value={lastId} />
          <SubmitButton variant="quiet" small name="intent" value="back">
            Go back one
          </SubmitButton>
        </Form>
      )}
    </AdminPage>
  );
}
