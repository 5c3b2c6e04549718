import { SubmitButton } from "../ui/button";
import styles from "./pay-later.module.css";

/** Goes in any form that starts a payment through Paystack. */
export function InstantTransferButton() {
  return (
    <div className={styles.way}>
      <SubmitButton
        name="channel"
        value="instant-transfer"
        variant="secondary"
        wide
        busyLabel="Getting your account number..."
      >
        Pay by instant transfer
      </SubmitButton>
      <p className="muted small">
        Paystack gives you a one-time account number, and confirms your money as soon as it arrives.
      </p>
    </div>
  );
}
