import { Form, Link } from "@remix-run/react";
import type { SetupStep } from "~/lib/reports/dashboard";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Panel } from "../page";
import styles from "./checklist.module.css";

function Step({ label, text, to, done, optional }: SetupStep) {
  return (
    <li className={done ? styles.done : styles.step}>
      <span className={styles.mark}>{done && <Icon name="check" size={16} />}</span>
      <div>
        <p className="cluster">
          <strong>{to && !done ? <Link to={to}>{label}</Link> : label}</strong>
          {done ? <Badge tone="good">Done</Badge> : optional && <Badge>Optional</Badge>}
        </p>
        {!done && <p className="muted">{text}</p>}
      </div>
    </li>
  );
}

export function Checklist({ steps }: { steps: SetupStep[] }) {
  const hide = steps.length > 1 && (
    <Form method="post">
      <SubmitButton variant="quiet" small>
        Hide this list
      </SubmitButton>
    </Form>
  );
  return (
    <Panel title="Set up your shop" actions={hide}>
      <ul className={styles.steps}>
        {steps.map((step) => (
          <Step key={step.label} {...step} />
        ))}
      </ul>
    </Panel>
  );
}
