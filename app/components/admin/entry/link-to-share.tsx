import { Field } from "../../forms/fields";
import { ButtonLink } from "../../ui/button";
import { CopyButton } from "../../ui/copy-button";

interface Props {
  link: string;
  chat: string | null;
  handle?: string | null;
}

export function LinkToShare({ link, chat, handle }: Props) {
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
        <CopyButton text={link} noun="link" />
        {handle && (
          <ButtonLink
            variant="secondary"
            to={`https://ig.me/m/${handle}`}
            target="_blank"
            rel="noreferrer"
          >
            Open their Instagram chat
          </ButtonLink>
        )}
      </div>
    </>
  );
}
