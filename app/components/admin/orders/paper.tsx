import type { ReactNode } from "react";
import { addressLines } from "~/lib/address";
import { describeChoice } from "~/lib/catalogue";
import { formatDate } from "~/lib/dates";
import type { OrderDetail } from "~/lib/order-detail";
import type { OrderLine } from "~/lib/orders";
import type { Settings } from "~/lib/settings";
import { Button, ButtonLink } from "../../ui/button";
import styles from "./paper.module.css";

interface Props {
  title: string;
  order: OrderDetail;
  shop: Pick<Settings["shop"], "name" | "address" | "phone" | "email">;
  children: ReactNode;
}

const Lines = ({ of }: { of: (string | null)[] }) =>
  of.map((line, index) => line && <p key={index}>{line}</p>);

/** A sheet about an order. Printing leaves out everything around it. */
export function Paper({ title, order, shop, children }: Props) {
  const recipient = order.address ? addressLines(order.address) : [order.customerName, order.phone];
  const tracking = `${order.courier} ${order.trackingNumber}`.trim();
  return (
    <div className="stack">
      <div className={styles.tools}>
        <Button small className="js-only" onClick={() => window.print()}>
          Print
        </Button>
        <ButtonLink variant="secondary" small to={`/admin/orders/${order.id}`}>
          Back to the order
        </ButtonLink>
        <p className="no-js-only small muted">Print this page from your browser’s menu.</p>
      </div>
      <article className={styles.sheet}>
        <div className={styles.pair}>
          <div>
            <h1>{title}</h1>
            <p>{`Order #${order.number} · ${formatDate(order.date)}`}</p>
            {order.status === "cancelled" && <strong>Cancelled</strong>}
          </div>
          <div>
            <p className={styles.shop}>{shop.name}</p>
            <Lines of={[shop.address, shop.phone, shop.email]} />
          </div>
        </div>
        <div className={styles.pair}>
          <div>
            <h2 className="eyebrow">For</h2>
            <Lines of={recipient} />
          </div>
          <div>
            <h2 className="eyebrow">Delivery</h2>
            <Lines of={[order.shippingMethod, tracking]} />
          </div>
        </div>
        {children}
      </article>
    </div>
  );
}

interface TableProps {
  lines: OrderLine[];
  columns: Record<string, (line: OrderLine) => ReactNode>;
}

export function PaperLines({ lines, columns }: TableProps) {
  return (
    <table className={styles.lines}>
      <thead>
        <tr>
          {["Item", ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <td>
              {line.name}
              <p className="muted">
                {[describeChoice(line.choice), line.sku].filter(Boolean).join(" · ")}
              </p>
            </td>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(line)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PaperSums({ children }: { children: ReactNode }) {
  return <div className={styles.sums}>{children}</div>;
}
