import { clsx } from "clsx";
import { formatNaira, typedNaira, type Kobo } from "~/lib/money";
import type { BankAccount } from "~/lib/payments/payment";
import { CopyButton } from "../ui/copy-button";
import styles from "./order-link.module.css";

function Detail({ name, value, toCopy }: { name: string; value: string; toCopy?: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span className={clsx(toCopy && styles.copyable)}>{value}</span>
        {toCopy && <CopyButton text={toCopy} noun={name.toLowerCase()} brief small />}
      </dd>
    </div>
  );
}

interface Props {
  account: BankAccount;
  amount: Kobo;
  narration?: string;
}

/** What a bank's app asks for. Its amount field takes no sign and no commas. */
export function AccountDetails({ account, amount, narration }: Props) {
  const { bankName, accountNumber, accountName } = account;
  return (
    <dl className={clsx(styles.rows, styles.account)}>
      <Detail
        name="Amount"
        value={formatNaira(amount)}
        toCopy={typedNaira(amount).replace(/,/g, "")}
      />
      <Detail name="Bank" value={bankName} />
      <Detail name="Account number" value={accountNumber} toCopy={accountNumber} />
      <Detail name="Account name" value={accountName} />
      {narration && <Detail name="Narration" value={narration} toCopy={narration} />}
    </dl>
  );
}
