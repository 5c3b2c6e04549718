import type { ActionFunctionArgs } from "@remix-run/node";
import { useActionData } from "@remix-run/react";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Card } from "~/components/order-link/card";
import { StatusBadge } from "~/components/orders/badges";
import { Timeline } from "~/components/orders/timeline";
import { Page } from "~/components/shop/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { trackOrder } from "~/domain/orders/tracking";
import { formatDate } from "~/lib/dates";
import type { Progress } from "~/lib/orders/order";
import { pageTitle } from "~/lib/page-title";
import { trackingSchema } from "~/lib/schemas/payments";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";

/** It answers the post itself, which keeps the phone out of addresses and the browser's history. */
export async function action({ request, context }: ActionFunctionArgs) {
  return handleForm(await readForm(request), trackingSchema, (asked) =>
    trackOrder({ ...asked, from: clientAddress(context) }),
  );
}

export const meta = pageTitle("Track your order");

interface Props {
  progress: Progress;
  awaitsPayment: boolean;
  awaitsAddress: boolean;
}

function Tracked({ progress, awaitsPayment, awaitsAddress }: Props) {
  const { number, status, pickup, estimatedDelivery } = progress;
  const isOnCourse =
    !awaitsPayment && !awaitsAddress && (status === "processing" || status === "shipped");
  return (
    <Card title={`Order #${number}`}>
      <p>
        <StatusBadge status={status} />
      </p>
      <Timeline order={progress} />
      {awaitsPayment && <p>We have yet to confirm payment for this order.</p>}
      {isOnCourse && (
        <p>{`${pickup ? "Ready by" : "Estimated delivery"}: ${formatDate(estimatedDelivery)}`}</p>
      )}
      <p className="muted small">For its items and receipt, open the link that we sent you.</p>
    </Card>
  );
}

function TrackingForm() {
  const [form, fields] = useShopForm<{ orderNumber: string; phone: string }>();
  return (
    <ShopForm form={form}>
      <Field
        field={fields.orderNumber}
        label="Order number"
        hint="Six letters and digits, such as #7KQ2MX."
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        required
      />
      <Field
        field={fields.phone}
        label="Phone"
        hint="The one that you gave with the order."
        type="tel"
        autoComplete="tel"
        required
      />
      <SubmitButton busyLabel="Looking...">Track my order</SubmitButton>
    </ShopForm>
  );
}

export default function Track() {
  const answer = useActionData<typeof action>();
  const tracked = answer && "progress" in answer ? answer : undefined;
  return (
    <Page narrow title="Track your order">
      <div>
        <div aria-live="polite">{tracked && <Tracked {...tracked} />}</div>
        {!tracked && <TrackingForm />}
      </div>
      {tracked && (
        <ButtonLink variant="secondary" to="/track">
          Track another order
        </ButtonLink>
      )}
    </Page>
  );
}
