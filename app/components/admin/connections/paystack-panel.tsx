import type { ConnectionsView } from "~/lib/connections";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { AddressToCopy } from "../copy";
import { Panel } from "../page";
import { OwnPassword } from "../people/own-password";
import { Changes, TestButton } from "./parts";

const STANDINGS = {
  live: ["Live", "good", "Buyers pay with real money."],
  test: [
    "Test",
    "warn",
    "No real money moves, yet orders are marked as paid. Use your live key before you open.",
  ],
  practice: [
    "Practice",
    "info",
    "The demo pays through a practice gateway. You can try a Paystack test key.",
  ],
  none: ["Not connected", "plain", "Buyers cannot pay by card until you save your key."],
} as const;

type Props = ConnectionsView["paystack"] & { webhookUrl: string };

export function PaystackPanel({ source, mode, webhookUrl }: Props) {
  const [form, fields] = useShopForm<Record<"secretKey" | "password", string>>({
    intent: "paystack",
  });
  const [badge, tone, meaning] = STANDINGS[mode ?? "none"];
  return (
    <Panel title="Paystack" actions={<Badge tone={tone}>{badge}</Badge>}>
      <p>{meaning}</p>
      {mode && <TestButton service="paystack">Test Paystack</TestButton>}
      <Changes
        service="paystack"
        source={source}
        changeLabel="Change the key"
        wasRefused={!form.valid}
      >
        <ShopForm form={form}>
          <input type="hidden" name="intent" value="paystack" />
          <Field
            field={fields.secretKey}
            label="Secret key"
            hint="On Paystack's dashboard, under Settings › API Keys & Webhooks. Once saved, it is never shown again."
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            required
          />
          <OwnPassword field={fields.password} />
          <div>
            <SubmitButton busyLabel="Checking the key...">Save the key</SubmitButton>
          </div>
        </ShopForm>
      </Changes>
      <AddressToCopy
        id="webhook-address"
        label="Webhook address"
        hint="Paste it as the Webhook URL on Paystack's dashboard, under Settings › API Keys & Webhooks. Test and live each have a box of their own."
        address={webhookUrl}
      />
    </Panel>
  );
}
