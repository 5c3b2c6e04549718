import { getFormProps, type FormMetadata } from "@conform-to/react";
import { Form, type FormProps } from "@remix-run/react";
import { ErrorSummary } from "./error-summary";

type Props<Values extends Record<string, unknown>> = FormProps & {
  form: FormMetadata<Values>;
  /** Heads the errors, as in "Failed to add user". */
  failure?: string;
};

export function ShopForm<Values extends Record<string, unknown>>({
  form,
  failure,
  children,
  ...rest
}: Props<Values>) {
  return (
    <Form key={form.id} method="post" className="stack" {...getFormProps(form)} {...rest}>
      <ErrorSummary formId={form.id} id={form.errorId} title={failure} errors={form.allErrors} />
      {children}
    </Form>
  );
}
