import { Form } from "@remix-run/react";
import { OUTCOMES, people, type LetterState, type Outcome } from "~/lib/marketing/letters";
import { Badge, type Tone } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import styles from "./marketing.module.css";
import { NoMailServer } from "./reminders";

const TONES: Record<LetterState, Tone> = {
  Draft: "plain",
  Sending: "info",
  Stopped: "warn",
  Sent: "good",
};

export function LetterBadge({ state }: { state: LetterState }) {
  return <Badge tone={TONES[state]}>{state}</Badge>;
}

export function LetterPreview({ html }: { html: string }) {
  return (
    <iframe
      className={styles.preview}
      title="The email"
      sandbox="allow-same-origin"
      srcDoc={html}
    />
  );
}

export function ChatPreview({ message }: { message: string }) {
  return <p className={styles.chat}>{message}</p>;
}

export interface Pace {
  perDay: number;
  roomToday: number;
}

function describePace(count: number, { perDay, roomToday }: Pace): string {
  const days = Math.ceil((count - roomToday) / perDay);
  const rest = days === 1 ? "tomorrow morning" : `over the next ${days} days`;
  return `At ${perDay.toLocaleString("en")} a day, ${roomToday.toLocaleString("en")} can go today, and the rest ${rest}.`;
}

interface Props {
  letter: { state: LetterState; mark: string; outcomes: Record<Outcome, number> };
  /** How many a draft would go to. */
  count: number;
  pace: Pace;
  canSend: boolean;
}

export function SendControls({ letter: { state, mark, outcomes }, count, pace, canSend }: Props) {
  const isDraft = state === "Draft";
  const ahead = isDraft ? count : outcomes.waiting;
  const tally = (Object.keys(OUTCOMES) as Outcome[])
    .filter((outcome) => outcome === "sent" || outcomes[outcome] > 0)
    .map((outcome) => `${OUTCOMES[outcome]}: ${outcomes[outcome].toLocaleString("en")}`);
  const button = (intent: string, label: string, isMain = false) => (
    <SubmitButton variant={isMain ? "primary" : "secondary"} small name="intent" value={intent}>
      {label}
    </SubmitButton>
  );

  return (
    <>
      <p>{isDraft ? `It would go to ${people(count)}.` : tally.join(" · ")}</p>
      {state !== "Stopped" && ahead > pace.roomToday && (
        <p className="small muted">{describePace(ahead, pace)}</p>
      )}
      {!canSend && <NoMailServer />}
      <Form method="post" className="cluster">
        <input type="hidden" name="mark" value={mark} />
        {canSend && state !== "Sent" && button("test", "Send me a test")}
        {canSend && isDraft && count > 0 && button("send", `Send to ${people(count)}`, true)}
        {state === "Sending" && button("stop", "Stop", true)}
        {state === "Stopped" && button("resume", "Carry on", true)}
      </Form>
    </>
  );
}
