import type { ConnectionsView, SavedConnections } from "~/lib/connections";
import { Field, FieldRow } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import { OwnPassword } from "../people/own-password";
import { Changes, TestButton } from "./parts";

const AS_TYPED = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

export function MailPanel({ source, values }: ConnectionsView["mail"]) {
  const [form, fields] = useShopForm<SavedConnections["mail"] & { password: string }>({
    intent: "mail",
    defaultValue: values ?? { port: 587 },
  });
  const isSet = source === "server" || source === "saved";
  const badge = <Badge tone={isSet ? "good" : "plain"}>{isSet ? "Set up" : "Not connected"}</Badge>;
  return (
    <Panel title="Mail" actions={badge}>
      {source === "saved" && <p>{`Mail goes from ${values?.from}, through ${values?.host}.`}</p>}
      {isSet ? (
        <TestButton service="mail">Test mail</TestButton>
      ) : (
        <p>
          Receipts and password resets wait in the outbox until you save a mail server. Your mail
          service lists these details as its SMTP settings.
        </p>
      )}
      <Changes
        service="mail"
        source={source}
        changeLabel="Change the mail server"
        wasRefused={!form.valid}
      >
        <ShopForm form={form}>
          <input type="hidden" name="intent" value="mail" />
          <FieldRow>
            <Field
              field={fields.host}
              label="Server"
              placeholder="smtp.example.com"
              required
              {...AS_TYPED}
            />
            <Field field={fields.port} label="Port" inputMode="numeric" required />
          </FieldRow>
          <Field field={fields.user} label="User name" {...AS_TYPED} />
          <Field
            field={fields.mailPassword}
            label="Mail password"
            hint={
              values
                ? "Leave it empty to keep the one that is saved."
                : "Once saved, it is never shown again."
            }
            type="password"
            autoComplete="new-password"
          />
          <Field
            field={fields.from}
            label="Send from"
            hint="An address that your mail service lets you use. Buyers see your shop's name beside it."
            type="email"
            required
          />
          <OwnPassword field={fields.password} />
          <div>
            <SubmitButton busyLabel="Logging in...">Save the mail server</SubmitButton>
          </div>
        </ShopForm>
      </Changes>
    </Panel>
  );
}
