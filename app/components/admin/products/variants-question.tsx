import { useActionData } from "@remix-run/react";
import type { Reshaping } from "~/lib/catalogue/products";
import { SelectField } from "../../forms/fields";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";

/** What a change of options will do, when the server has sent the form back to show that. */
export function VariantsQuestion() {
  const question = useActionData<{ question?: Reshaping }>()?.question;
  if (!question) return null;

  return (
    <Panel title="What happens to the variants" key={question.mark}>
      <input type="hidden" name="shownVariants" value={question.mark} />
      <ul className="stack small">
        {question.lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {question.doubts.map(({ option, from, to = "", choices }, index) => {
        const name = `renames[${index}]`;
        return (
          <div key={name}>
            <input type="hidden" name={`${name}.option`} value={option} />
            <input type="hidden" name={`${name}.from`} value={from} />
            <SelectField
              field={{ id: name, name: `${name}.to`, initialValue: to }}
              label={`${from} is`}
            >
              <option value="">No longer sold</option>
              {choices.map((value) => (
                <option key={value} value={value}>{`Now called ${value}`}</option>
              ))}
            </SelectField>
          </div>
        );
      })}
      <div>
        <SubmitButton busyLabel="Saving...">Save with these changes</SubmitButton>
      </div>
    </Panel>
  );
}
