import { Form } from "@remix-run/react";
import type { ReactNode } from "react";
import { SERVICE_NAMES, type ConnectionSource, type Service } from "~/lib/connections";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Disclosure } from "../../ui/disclosure";
import { OwnPassword } from "../people/own-password";

export function TestButton({ service, children }: { service: Service; children: string }) {
  return (
    <Form method="post" preventScrollReset>
      <SubmitButton
        name="intent"
        value={`test-${service}`}
        variant="secondary"
        busyLabel="Testing..."
      >
        {children}
      </SubmitButton>
    </Form>
  );
}

function RemoveForm({ service }: { service: Service }) {
  const intent = `remove-${service}`;
  const [form, fields] = useShopForm<{ password: string }>({ intent });
  const what = `Remove the ${service === "mail" ? "mail server" : SERVICE_NAMES[service]}`;
  return (
    <Disclosure title={what} open={!form.valid}>
      <ShopForm form={form}>
        <input type="hidden" name="intent" value={intent} />
        <OwnPassword field={fields.password} />
        <div>
          <SubmitButton variant="danger">{what}</SubmitButton>
        </div>
      </ShopForm>
    </Disclosure>
  );
}

interface Props {
  service: Service;
  source: ConnectionSource;
  /** Folds the form away once there is nothing more to do. */
  changeLabel: string;
  wasRefused: boolean;
  children: ReactNode;
}

/** A service's form, where the owner may use it. */
export function Changes({ service, source, changeLabel, wasRefused, children }: Props) {
  if (source === "server") {
    return <p className="small muted">This is set on the server, so it cannot be changed here.</p>;
  }
  if (source === "none") return children;
  return (
    <div>
      {source === "lost" && (
        <Callout tone="bad">What was saved cannot be read on this server. Enter it again.</Callout>
      )}
      <Disclosure title={changeLabel} open={wasRefused || source === "lost"}>
        {children}
      </Disclosure>
      <RemoveForm service={service} />
    </div>
  );
}
