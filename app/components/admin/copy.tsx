import { capitalise } from "~/lib/text";
import { Field } from "../forms/fields";
import { Button, type Look } from "../ui/button";
import { useToast } from "../ui/toasts";

export function CopyButton({ text, noun, ...look }: Look & { text: string; noun: string }) {
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      showToast({ id: text, type: "success", message: `${capitalise(noun)} copied` });
    } catch {
      showToast({ id: text, type: "error", message: `Select the ${noun} and copy it by hand` });
    }
  }

  return (
    <Button variant="secondary" className="js-only" onClick={() => void copy()} {...look}>
      {`Copy the ${noun}`}
    </Button>
  );
}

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
