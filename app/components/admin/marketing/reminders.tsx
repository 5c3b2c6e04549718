import { Form, Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import type { ListedReminder } from "~/lib/marketing/reminders";
import { Badge } from "../../ui/badge";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import { May } from "../role";
import styles from "./marketing.module.css";

function describeItems({ items }: ListedReminder): string {
  return items
    .map(
      ({ name, quantity, isAvailable }) =>
        `${quantity} × ${name}${isAvailable ? "" : " (sold out)"}`,
    )
    .join(", ");
}

export function ChatButton({ to, children }: { to: string; children: ReactNode }) {
  return (
    <ButtonLink small to={to} target="_blank" rel="noreferrer">
      {children}
    </ButtonLink>
  );
}

function Row({ reminder, when }: { reminder: ListedReminder; when: string }) {
  const { id, path, chat, phone, remindedAt, messagedAt, hasOptedOut } = reminder;
  const name = reminder.name || phone || "A customer";
  const about = <span className="visually-hidden">{` ${name}`}</span>;
  return (
    <li className={styles.reminder}>
      <strong>{path ? <Link to={path}>{name}</Link> : name}</strong>
      <p>{describeItems(reminder)}</p>
      <p className="muted">
        {when} {remindedAt && <Badge>{`Emailed ${formatDate(remindedAt)}`}</Badge>}{" "}
        {messagedAt && <Badge tone="good">{`Done ${formatDate(messagedAt)}`}</Badge>}{" "}
        {hasOptedOut && <Badge tone="warn">Said no to offers</Badge>}
      </p>
      <Form method="post" preventScrollReset>
        <input type="hidden" name="id" value={id} />
        {chat && <ChatButton to={chat}>WhatsApp{about}</ChatButton>}
        <SubmitButton variant="quiet" small name="intent" value={messagedAt ? "undo" : "done"}>
          {messagedAt ? "Undo" : "Done"}
          {about}
        </SubmitButton>
      </Form>
    </li>
  );
}

interface ListProps {
  reminders: ListedReminder[];
  when: (reminder: ListedReminder) => string;
}

export function ReminderList({ reminders, when }: ListProps) {
  return (
    <ul>
      {reminders.map((reminder) => (
        <Row key={reminder.id} reminder={reminder} when={when(reminder)} />
      ))}
    </ul>
  );
}

export function NoMailServer() {
  return (
    <p className="small">
      No email can go until you <Link to="/admin/settings/connections">add a mail server</Link>.
    </p>
  );
}

interface SwitchProps {
  emails: { isOn: boolean; canSend: boolean };
  /** Who gets one, and when. */
  children: string;
}

export function EmailSwitch({ emails: { isOn, canSend }, children }: SwitchProps) {
  return (
    <May to="manage-shop">
      <Panel
        title="Remind by email"
        actions={<Badge tone={isOn ? "good" : "plain"}>{isOn ? "On" : "Off"}</Badge>}
      >
        <p className="small muted">{children}</p>
        {!canSend && <NoMailServer />}
        <Form method="post" preventScrollReset>
          <SubmitButton variant="secondary" small name="emails" value={isOn ? "off" : "on"}>
            {isOn ? "Switch off" : "Switch on"}
          </SubmitButton>
        </Form>
      </Panel>
    </May>
  );
}
