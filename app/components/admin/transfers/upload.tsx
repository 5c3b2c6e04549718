import type { ChangeEvent } from "react";
import {
  STATEMENT_COLUMNS,
  STATEMENT_LIMITS,
  type ColumnsQuestion,
} from "~/lib/payments/statement";
import { fieldsOf } from "../../forms/field-at";
import { CheckboxField, Field, SelectField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";

function sendAtOnce({ target }: ChangeEvent<HTMLInputElement>): void {
  if (target.files?.length) target.form?.querySelector("button")?.click();
}

export function UploadForm() {
  const [form] = useShopForm({ intent: "upload" });
  const field = fieldsOf(form);
  return (
    <Panel>
      <ShopForm form={form} encType="multipart/form-data">
        <input type="hidden" name="intent" value="upload" />
        {/* First, since choosing the file sends the form. */}
        <CheckboxField field={field("asks")} label="Let me match the columns" />
        <Field
          field={field("file")}
          label="Bank statement"
          hint={`CSV or .xlsx, as your bank gives it. Only its credits are kept, for ${STATEMENT_LIMITS.days} days.`}
          type="file"
          defaultValue={undefined}
          onChange={sendAtOnce}
        />
        <div>
          <SubmitButton variant="secondary" small busyLabel="Reading...">
            Upload
          </SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

/** The file is not kept, so it is uploaded again once its columns are known. */
export function ColumnsForm({ question }: { question: ColumnsQuestion }) {
  const guesses: string[] = [];
  for (const { index, holds } of question.columns) guesses[index] = holds ?? "";
  const [form] = useShopForm({ intent: "columns", defaultValue: { columns: guesses } });
  const field = fieldsOf(form);
  return (
    <Panel title="Match the columns">
      <p className="small muted">
        Say what each column of your bank’s statement holds. The shop remembers it.
      </p>
      <ShopForm form={form}>
        <input type="hidden" name="intent" value="columns" />
        <input type="hidden" name="question" value={JSON.stringify(question)} />
        {question.columns.map(({ index, heading, example }) => (
          <SelectField
            key={index}
            field={field(`columns[${index}]`)}
            label={heading}
            hint={`Such as: ${example}`}
          >
            <option value="">Leave it out</option>
            {Object.entries(STATEMENT_COLUMNS).map(([name, words]) => (
              <option key={name} value={name}>
                {words}
              </option>
            ))}
          </SelectField>
        ))}
        <div>
          <SubmitButton>Save the columns</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}
