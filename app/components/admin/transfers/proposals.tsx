import { Form, Link } from "@remix-run/react";
import { formatNaira, type Kobo } from "~/lib/money";
import type { Page } from "~/lib/paging";
import { STATEMENT_PAGE, type OrderToPay, type Proposal } from "~/lib/payments/statement";
import { plural } from "~/lib/text";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { Pagination } from "../../ui/pagination";
import { Panel } from "../page";
import { Choose, creditPage, CreditRow, Decision, describeSuggestion, keyOf } from "./credit";
import { describeWait, OrderLine } from "./order-line";
import styles from "./transfers.module.css";

interface SureProps {
  page: Page<Proposal>;
  amount: Kobo;
  marks: string[];
}

export function SureMatches({ page, amount, marks }: SureProps) {
  if (page.total === 0) return null;
  return (
    <Panel title={`Sure matches (${page.total})`}>
      <Form method="post">
        {marks.map((mark) => (
          <input key={mark} type="hidden" name="sure" value={mark} />
        ))}
        <SubmitButton name="intent" value="confirm" busyLabel="Confirming...">
          {`Confirm ${plural(page.total, "transfer")}, ${formatNaira(amount)}`}
        </SubmitButton>
      </Form>
      <ul>
        {page.items.map(({ credit, why, suggestions }) => (
          <CreditRow key={credit.id} credit={credit}>
            <p className="muted">{why}</p>
            {suggestions.map((one) => (
              <OrderLine key={keyOf(one)} order={one.order} detail={describeSuggestion(one)}>
                <ButtonLink to={creditPage(credit)} variant="quiet" small>
                  Change
                </ButtonLink>
              </OrderLine>
            ))}
          </CreditRow>
        ))}
      </ul>
      <Pagination of={page} parameter="matches" inPlace />
    </Panel>
  );
}

interface OpenProps {
  title: string;
  advice: string;
  page: Page<Proposal>;
  parameter: string;
}

export function OpenCredits({ title, advice, page, parameter }: OpenProps) {
  if (page.total === 0) return null;
  return (
    <Panel title={`${title} (${page.total})`}>
      <p className="small muted">{advice}</p>
      <ul>
        {page.items.map(({ credit, why, suggestions }) => (
          <CreditRow key={credit.id} credit={credit}>
            <p className="muted">{why}</p>
            {suggestions.map((one) => (
              <Choose key={keyOf(one)} credit={credit} suggestion={one} />
            ))}
            <div className="cluster">
              <ButtonLink to={creditPage(credit)} variant="secondary" small>
                Find its order
              </ButtonLink>
              <Decision credit={credit} intent="set-aside">
                Not a sale
              </Decision>
            </div>
          </CreditRow>
        ))}
      </ul>
      <Pagination of={page} parameter={parameter} inPlace />
    </Panel>
  );
}

export function ClaimsWithNoMoney({ page }: { page: Page<OrderToPay> }) {
  if (page.total === 0) return null;
  return (
    <Panel title={`Claims with no money (${page.total})`}>
      <p className="small muted">
        These buyers say that they have paid, and no credit fits. If your statement covers that
        time, open the order and mark the transfer as not received. The rest are under{" "}
        <Link to="/admin/payments/transfers">Transfers</Link>.
      </p>
      <ul>
        {page.items.map((order) => (
          <li key={order.id} className={styles.row}>
            <OrderLine
              order={order}
              detail={describeWait(order)}
              step={`/transfer?back=${STATEMENT_PAGE}`}
            >
              <strong>{formatNaira(order.expected)}</strong>
            </OrderLine>
          </li>
        ))}
      </ul>
      <Pagination of={page} parameter="claims" inPlace />
    </Panel>
  );
}
