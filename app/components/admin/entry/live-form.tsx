import { Form, useActionData, useLocation } from "@remix-run/react";
import { useId, useState, type ComponentProps, type ReactNode } from "react";
import type { LiveScreen } from "~/lib/orders/entry";
import { ErrorSummary } from "../../forms/error-summary";
import type { FieldAt } from "../../forms/field-at";
import { Button } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import { useRedraw } from "./use-redraw";

/** Draws the screen again with all that has been typed, and places nothing. */
export function RedrawButton(button: ComponentProps<typeof Button>) {
  return <Button type="submit" formMethod="get" variant="secondary" small {...button} />;
}

interface FoldProps {
  title: string;
  fields: ReturnType<FieldAt>[];
  children: ReactNode;
}

/** Opens once any of its fields has a value or an error, and does not close as they are emptied. */
export function Fold({ title, fields, children }: FoldProps) {
  const isInUse = fields.some(({ initialValue, errors }) => Boolean(initialValue ?? errors));
  const [wasInUse, setWasInUse] = useState(isInUse);
  if (isInUse && !wasInUse) setWasInUse(true);
  return (
    <Disclosure title={title} open={wasInUse}>
      <div className="stack">{children}</div>
    </Disclosure>
  );
}

export interface Live<Screen> {
  screen: Screen;
  field: FieldAt;
  /** A tap or a scan has yet to show in the total. */
  isBehind: boolean;
}

interface Props<Screen> {
  loaded: Screen;
  children: (live: Live<Screen>) => ReactNode;
}

interface Refused<Screen> {
  screen: Screen;
  result: { error?: Record<string, string[]> };
}

function OpenedForm<Screen extends LiveScreen>({ loaded, children }: Props<Screen>) {
  const refused = useActionData() as Refused<Screen> | undefined;
  const { screen, wasPressed, isBehind, listeners } = useRedraw(refused?.screen ?? loaded);
  const id = useId();
  const errors = (!wasPressed && refused?.result.error) || {};

  const field: FieldAt = (name) => {
    const problem = screen.problems[name];
    return {
      id: `${id}-${name}`,
      name,
      initialValue: screen.values[name],
      errors: errors[name] ?? (problem ? [problem] : undefined),
    };
  };
  return (
    <Form method="post" className="stack" noValidate {...listeners}>
      <ErrorSummary formId={id} id={`${id}-errors`} errors={errors} />
      <input type="hidden" name="formId" value={screen.values.formId} />
      {children({ screen, field, isBehind })}
    </Form>
  );
}

/** A form whose total follows what is typed. Without JavaScript each button loads the page again. */
export function LiveForm<Screen extends LiveScreen>(props: Props<Screen>) {
  return <OpenedForm key={useLocation().key} {...props} />;
}
