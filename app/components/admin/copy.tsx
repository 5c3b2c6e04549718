import { Field } from "../forms/fields";
import { CopyButton } from "../ui/copy-button";

interface Props {
  id: string;
  label: string;
  hint: string;
  address: string;
}

export function AddressToCopy({ id, label, hint, address }: Props) {
  return (
    <>
      <Field
        field={{ id, name: id, initialValue: address }}
        label={label}
        hint={hint}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <div className="js-only">
        <CopyButton text={address} noun={label.toLowerCase()} small />
      </div>
    </>
  );
}
