import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LetterBadge, LetterPreview, SendControls } from "~/components/admin/marketing/letters";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { ConfirmLink } from "~/components/ui/confirm";
import { countEmails, describeAudience } from "~/domain/marketing/audience";
import { chatProgress } from "~/domain/marketing/letter-chats";
import { roomToday, setLetterStopped, startLetter } from "~/domain/marketing/letter-sending";
import { whyCodeIsOver } from "~/domain/marketing/letters";
import { getSettings } from "~/domain/settings";
import { people } from "~/lib/marketing/letters";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { requireLetter } from "~/web/back-office/letters";
import { readForm } from "~/web/forms";
import { actThenReturn } from "~/web/notices";
import { previewLetter, requireMailer, sendTestLetter } from "~/workflows/mail/letters";
import { shop } from "~/workflows/shop";

export async function loader(args: LoaderFunctionArgs) {
  const { letter, home } = await requireLetter(args);
  return {
    letter,
    home,
    audience: describeAudience(letter.audience),
    count: letter.state === "Draft" ? countEmails(letter.audience) : 0,
    pace: { perDay: getSettings("marketing").lettersPerDay, roomToday: roomToday() },
    canSend: shop().mailer !== undefined,
    chats: chatProgress(letter),
    preview: previewLetter(letter),
    codeProblem: whyCodeIsOver(letter.code),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, letter, home } = await requireLetter(args);
  const form = await readForm(args.request);
  return actThenReturn(home, async () => {
    switch (form.get("intent")) {
      case "test":
        await sendTestLetter(letter, admin.email);
        return `A test has gone to ${admin.email}`;
      case "send": {
        requireMailer();
        const count = startLetter(letter.id, String(form.get("mark")), admin.id);
        return count ? `It is going to ${people(count)}` : "It had already been started";
      }
      case "stop":
        setLetterStopped(letter.id, true);
        return "Stopped";
      case "resume":
        setLetterStopped(letter.id, false);
        return "It goes on to those who are waiting";
      default:
        throw new Refusal("Choose what to do");
    }
  });
}

export const meta = pageTitle("Letter");

export default function LetterPage() {
  const { home, audience, chats, preview, codeProblem, ...sending } =
    useLoaderData<typeof loader>();
  const { subject, state } = sending.letter;
  const actions = (
    <>
      <LetterBadge state={state} />
      {(state === "Draft" || state === "Stopped") && (
        <ButtonLink variant="secondary" small to="edit">
          Edit
        </ButtonLink>
      )}
      {state === "Draft" && (
        <ConfirmLink to={`${home}/delete`} question="Delete this letter?">
          Delete
        </ConfirmLink>
      )}
    </>
  );
  const side = (
    <>
      <Panel title="By email">
        <SendControls {...sending} />
      </Panel>
      <Panel title="On WhatsApp">
        <p>{`Sent: ${chats.sent} · To go: ${chats.left}`}</p>
        <div>
          <ButtonLink variant="secondary" small to="whatsapp">
            WhatsApp one by one
          </ButtonLink>
        </div>
      </Panel>
    </>
  );

  return (
    <AdminPage title={subject} back={{ to: "/admin/letters", label: "Letters" }} actions={actions}>
      <p className="small muted">{`${audience}.`}</p>
      {codeProblem && state !== "Sent" && (
        <Callout tone="bad">
          {`${codeProblem}. No more emails go until you change the code or the letter.`}
        </Callout>
      )}
      {preview.leftOut > 0 && state !== "Sent" && (
        <Callout tone="warn">
          {`Left out, as sold out or not on sale: ${plural(preview.leftOut, "product")}.`}
        </Callout>
      )}
      <Columns side={side} sideFirst>
        <LetterPreview html={preview.html} />
        <p className="small muted">
          Each email has the prices of the moment when it goes, and ends with a link to unsubscribe.
        </p>
      </Columns>
    </AdminPage>
  );
}
