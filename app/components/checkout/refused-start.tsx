import { REFUSED_STARTS, type RefusalCause } from "~/lib/payments/refused-start";
import { Callout } from "../ui/callout";

interface Props {
  cause: RefusalCause;
  /** Whether the page offers a way to pay besides Paystack. */
  hasOtherWay: boolean;
}

export function RefusedStart({ cause, hasOtherWay }: Props) {
  const instead = hasOtherWay
    ? "Please choose another way to pay on this page."
    : "Please contact us, and we will find another way for you to pay.";
  return (
    <Callout tone="warn">
      {cause === "email" ? REFUSED_STARTS.email : `${REFUSED_STARTS[cause]} ${instead}`}
    </Callout>
  );
}
