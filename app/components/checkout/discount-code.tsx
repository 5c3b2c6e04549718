import type { KeyboardEvent, MouseEvent } from "react";
import type { Preview } from "~/lib/buying/checkout";
import { Field, type FieldState } from "../forms/fields";
import { Button } from "../ui/button";
import styles from "./checkout-form.module.css";

interface Props {
  field: FieldState;
  preview: Preview;
  apply: (form: HTMLFormElement) => void;
}

function verdictOn({ terms: { code }, totals, codeAwaitsEmail }: Preview): string | undefined {
  if (!code) return undefined;
  if (codeAwaitsEmail) return "Enter your email, so that we can check that you can still use it";
  if (totals.discountLabel === code) return "Your code is applied";
  if (totals.discountLabel === null) return "This code saves you nothing here, so it is not used";
  return totals.feePending
    ? "You get whichever discount saves you more, once we know where the order goes"
    : "Your order already has a discount at least as large, so we kept that one";
}

export function DiscountCode({ field, preview, apply }: Props) {
  const { id, name, initialValue } = field;
  const errors = preview.codeProblem ? [preview.codeProblem] : undefined;

  function applyHere(event: MouseEvent<HTMLButtonElement> | KeyboardEvent<HTMLInputElement>) {
    event.preventDefault();
    if (event.currentTarget.form) apply(event.currentTarget.form);
  }

  return (
    <div className={styles.code} aria-live="polite">
      <Field
        field={{ id, name, initialValue, errors }}
        label="Discount code"
        hint={verdictOn(preview)}
        autoComplete="off"
        autoCapitalize="characters"
        onKeyDown={(event) => event.key === "Enter" && applyHere(event)}
      />
      <Button
        type="submit"
        variant="secondary"
        small
        name="intent"
        value="update"
        formNoValidate
        onClick={applyHere}
      >
        Apply
      </Button>
    </div>
  );
}
