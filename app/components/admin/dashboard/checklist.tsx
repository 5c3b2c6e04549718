import { Form, Link } from "@remix-run/react";
import type { SetupStep } from "~/lib/reports/dashboard";
import { fieldsOf } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Panel } from "../page";
import styles from "./checklist.module.css";

function StepForm({ intent }: { intent: NonNullable<SetupStep["form"]> }) {
  const [form] = useShopForm({ intent });
  const isFee = intent === "delivery-fee";
  return (
    <ShopForm form={form} className={styles.form} preventScrollReset>
      <input type="hidden" name="intent" value={intent} />
      {isFee && (
        <Field
          field={fieldsOf(form)("fee")}
          label="Fee for everywhere else (₦)"
          inputMode="decimal"
        />
      )}
      <SubmitButton variant="secondary" small>
        {isFee ? "Save the fee" : "Use the short checkout"}
      </SubmitButton>
    </ShopForm>
  );
}

function Step({ label, text, to, form, done, optional }: SetupStep) {
  return (
    <li className={done ? styles.done : styles.step}>
      <span className={styles.mark}>{done && <Icon name="check" size={16} />}</span>
      <div>
        <p className="cluster">
          <strong>{to && !done ? <Link to={to}>{label}</Link> : label}</strong>
          {done ? <Badge tone="good">Done</Badge> : optional && <Badge>Optional</Badge>}
        </p>
        {!done && <p className="muted">{text}</p>}
        {!done && form && <StepForm intent={form} />}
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
