import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { FormEvent, ReactNode } from "react";
import type { Address } from "~/lib/buying/address";
import type { Cart } from "~/lib/buying/cart";
import { termsQuery, type DeliveryChoices, type Preview } from "~/lib/buying/checkout";
import { loginPath } from "~/lib/local-path";
import { plural } from "~/lib/text";
import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { OrderSummary } from "../orders/order-summary";
import { Button, SubmitButton } from "../ui/button";
import { Callout } from "../ui/callout";
import { AddressFields } from "./address-fields";
import styles from "./checkout-form.module.css";
import { DeliveryOptions } from "./delivery-options";
import { DiscountCode } from "./discount-code";
import { usePreview } from "./use-preview";

interface Props {
  email?: string | null;
  isGuest: boolean;
  cart: Cart;
  lastAddress?: Address;
  preview: Preview;
  delivery: DeliveryChoices;
  postalCodeRequired: boolean;
}

type Values = Record<keyof Address | "email" | "code" | "pickupId", string>;

const MOVES_THE_FEE = ["state", "city", "pickupId"];

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className={styles.part}>
      <legend>{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

function deliveryNote({ terms, totals }: Preview, { variesByState }: DeliveryChoices): string {
  if (variesByState && !terms.state && !totals.pickup) {
    return "Choose your state to see your own delivery fee.";
  }
  const { shippingMethod, pickup, deliveryDays } = totals;
  const when = deliveryDays === 0 ? "today" : `in about ${plural(deliveryDays, "day")}`;
  return `${shippingMethod}: ${pickup ? "ready" : "arrives"} ${when}.`;
}

export function CheckoutForm({ email, isGuest, cart, lastAddress, delivery, ...props }: Props) {
  const { code, pickupId } = props.preview.terms;
  const [form, fields] = useShopForm<Values>({
    defaultValue: {
      country: "Nigeria",
      ...lastAddress,
      email,
      code,
      pickupId: pickupId?.toString(),
    },
  });
  const { preview, refresh } = usePreview(props.preview);
  const { state } = preview.terms;
  const areas = delivery.areas.filter((area) => !state || area.states.includes(state));

  function follow({ target, currentTarget }: FormEvent<HTMLFormElement>) {
    if ("name" in target && MOVES_THE_FEE.includes(String(target.name)))
      void refresh(currentTarget);
  }

  return (
    <ShopForm form={form} failure="Failed to create checkout" onChange={follow}>
      {/* Enter presses a form's first button, which would otherwise be "Apply". */}
      <button className="visually-hidden" tabIndex={-1} aria-hidden />
      <input type="hidden" name="shownTotal" value={preview.totals.total} />
      <input type="hidden" name="shownFor" value={termsQuery(preview.terms)} />
      {cart.withdrawn.length > 0 && (
        <Callout tone="warn">{`No longer sold, so left out: ${cart.withdrawn.join(", ")}.`}</Callout>
      )}

      <div className={styles.layout}>
        <div>
          <Part title="Contact">
            <Field
              field={fields.email}
              label="Email"
              hint="Your receipt goes here"
              type="email"
              autoComplete="email"
              readOnly={!isGuest}
              required
            />
            {isGuest && (
              <p className="muted small">
                You do not need an account. If you have one,{" "}
                <Link to={loginPath("/checkout")}>log in</Link>.
              </p>
            )}
          </Part>
          {delivery.pickupPoints.length > 0 && (
            <Part title="Delivery or pickup">
              <DeliveryOptions field={fields.pickupId} points={delivery.pickupPoints} />
            </Part>
          )}
          <Part title={preview.totals.pickup ? "Your details" : "Where it goes"}>
            {lastAddress && <p className="muted small">We filled in the details you last used.</p>}
            <AddressFields
              fields={fields}
              postalCodeRequired={props.postalCodeRequired}
              areas={areas.map((area) => area.name)}
            />
          </Part>
        </div>

        <div className={clsx("stack", styles.summary)}>
          <OrderSummary lines={cart.lines} totals={preview.totals} />
          <p className="muted small">{deliveryNote(preview, delivery)}</p>
          <Button
            type="submit"
            variant="secondary"
            small
            className="no-js-only"
            name="intent"
            value="preview"
            formNoValidate
          >
            Update the total
          </Button>
          <DiscountCode field={fields.code} preview={preview} apply={refresh} />
        </div>

        <div className="stack">
          <SubmitButton busyLabel="Loading...">Continue to payment</SubmitButton>
          <p className={styles.assurance}>You see the final total before you pay.</p>
        </div>
      </div>
    </ShopForm>
  );
}
