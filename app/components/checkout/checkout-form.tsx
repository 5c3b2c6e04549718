import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Cart } from "~/lib/buying/cart";
import {
  LONGEST_NOTE,
  termsQuery,
  TOTAL_ID,
  type AddressForm,
  type CheckoutDraft,
  type DeliveryChoices,
  type Preview,
} from "~/lib/buying/checkout";
import { loginPath } from "~/lib/local-path";
import { plural } from "~/lib/text";
import { CheckboxField, Field, TextareaField } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { OrderSummary } from "../orders/order-summary";
import { Button, SubmitButton } from "../ui/button";
import { Callout } from "../ui/callout";
import { Disclosure } from "../ui/disclosure";
import { AddressFields } from "./address-fields";
import styles from "./checkout-form.module.css";
import { DeliveryOptions } from "./delivery-options";
import { DiscountCode } from "./discount-code";
import { usePreview } from "./use-preview";

interface Props {
  isGuest: boolean;
  cart: Cart;
  values: CheckoutDraft;
  isFromLastOrder: boolean;
  preview: Preview;
  pickupPoints: DeliveryChoices["pickupPoints"];
  addressForm: AddressForm;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className={styles.part}>
      <legend>{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

function deliveryNote({ totals, deliveryProblem }: Preview): string {
  if (deliveryProblem) return `${deliveryProblem}.`;
  const { shippingMethod, pickup, deliveryDays } = totals;
  const when = deliveryDays === 0 ? "today" : `in about ${plural(deliveryDays, "day")}`;
  return `${shippingMethod}: ${pickup ? "ready" : "arrives"} ${when}.`;
}

export function CheckoutForm({ isGuest, cart, values, pickupPoints, ...props }: Props) {
  const [form, fields] = useShopForm<Required<CheckoutDraft>>({ defaultValue: values });
  const { preview, hasFailed, refresh, listeners } = usePreview(props.preview, form.id);

  return (
    <ShopForm form={form} failure="Failed to create checkout" {...listeners}>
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
                No account is needed. Have one? <Link to={loginPath("/checkout")}>Log in</Link>
              </p>
            )}
          </Part>
          {pickupPoints.length > 0 && (
            <Part title="Delivery or pickup">
              <DeliveryOptions field={fields.pickupId} points={pickupPoints} />
            </Part>
          )}
          <Part title={preview.totals.pickup ? "Your details" : "Where it goes"}>
            {props.isFromLastOrder && (
              <p className="muted small">We filled in the details you last used.</p>
            )}
            <AddressFields fields={fields} state={preview.terms.state} {...props.addressForm} />
            <Disclosure title="Add a note" open={Boolean(fields.note.initialValue)}>
              <TextareaField
                field={fields.note}
                label="Note for the shop (optional)"
                hint="Such as a gift message, or a good time to deliver"
                rows={3}
                maxLength={LONGEST_NOTE}
              />
            </Disclosure>
            <CheckboxField field={fields.marketingConsent} label="Email me news and offers" />
          </Part>
        </div>

        <div className={clsx("stack", styles.summary)}>
          <OrderSummary lines={cart.lines} totals={preview.totals} />
          <p id={TOTAL_ID} className={clsx("muted small", styles.delivery)}>
            {deliveryNote(preview)}
          </p>
          {hasFailed && (
            <Callout tone="warn">We could not update the total. Check your connection.</Callout>
          )}
          <Button
            type="submit"
            variant="secondary"
            small
            className="no-js-only"
            name="intent"
            value="update"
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
