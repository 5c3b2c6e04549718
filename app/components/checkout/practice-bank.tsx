import { formatNaira, KOBO_PER_NAIRA } from "~/lib/money";
import type { OneOffAccount } from "~/lib/payments/instant-transfer";
import { Card } from "../order-link/card";
import { Button } from "../ui/button";

/** In the demo, what a customer would do in their bank's app. */
export function PracticeBank({ account, back }: { account: OneOffAccount; back: string }) {
  const { accountNumber, amount } = account;
  return (
    <Card title="Practice bank">
      <p className="muted small">This stands in for your bank’s app. No money moves.</p>
      <form method="post" action="/practice-gateway/bank" className="cluster">
        <input type="hidden" name="accountNumber" value={accountNumber} />
        <input type="hidden" name="back" value={back} />
        <Button type="submit" name="amount" value={amount}>
          {`Send ${formatNaira(amount)}`}
        </Button>
        <Button type="submit" variant="quiet" name="amount" value={amount - KOBO_PER_NAIRA}>
          Send the wrong amount
        </Button>
      </form>
    </Card>
  );
}
