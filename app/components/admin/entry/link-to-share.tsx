import { Field } from "../../forms/fields";
import { Button, ButtonLink } from "../../ui/button";
import { useToast } from "../../ui/toasts";

export function LinkToShare({ link, chat }: { link: string; chat: string | null }) {
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      showToast({ id: link, type: "success", message: "Link copied" });
    } catch {
      showToast({ id: link, type: "error", message: "Select the link and copy it by hand" });
    }
  }

  return (
    <>
      <Field
        field={{ id: "order-link", name: "link", initialValue: link }}
        label="The order's link"
        hint="There they can add an address, pay, follow the parcel and get a receipt."
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <div className="cluster">
        {chat && (
          <ButtonLink to={chat} target="_blank" rel="noreferrer">
            Send on WhatsApp
          </ButtonLink>
        )}
        <Button variant="secondary" className="js-only" onClick={() => void copy()}>
          Copy the link
        </Button>
      </div>
    </>
  );
}
