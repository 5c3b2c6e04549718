import type { ReactNode } from "react";
import { addressLines } from "~/lib/buying/address";
import { describeChoice } from "~/lib/catalogue/products";
import { formatDate } from "~/lib/dates";
import type { Order, OrderLine } from "~/lib/orders/order";
import type { Settings } from "~/lib/settings";
import { batchWarnings, describeBatches } from "~/lib/stock/batches";
import { Logo } from "../../shell/logo";
import { Button, ButtonLink } from "../../ui/button";
import styles from "./paper.module.css";

export type Letterhead = Pick<Settings["shop"], "name" | "logo" | "address" | "phone" | "email">;

interface ToolsProps {
  back: { to: string; label: string };
  children?: ReactNode;
}

export function PaperTools({ back, children }: ToolsProps) {
  return (
    <div className={styles.tools}>
      <Button small className="js-only" onClick={() => window.print()}>
        Print
      </Button>
      {children}
      <ButtonLink variant="secondary" small to={back.to}>
        {back.label}
      </ButtonLink>
      <p className="no-js-only small muted">Print this page from your browser’s menu.</p>
    </div>
  );
}

/** Printing gives each sheet a page, and leaves out everything around them. */
export function Sheet({ children }: { children: ReactNode }) {
  return <article className={styles.sheet}>{children}</article>;
}

interface Props {
  title: string;
  order: Order & { phone: string | null };
  shop: Letterhead;
  children: ReactNode;
}

const Lines = ({ of }: { of: (string | null)[] }) =>
  of.map((line, index) => line && <p key={index}>{line}</p>);

export function OrderSheet({ title, order, shop, children }: Props) {
  const { address, customerName, phone } = order;
  const recipient = address ? addressLines(address) : [...new Set([customerName, phone])];
  const tracking = `${order.courier} ${order.trackingNumber}`.trim();
  return (
    <Sheet>
      <div className={styles.pair}>
        <div>
          <h1>{title}</h1>
          <p>{`Order #${order.number} · ${formatDate(order.date)}`}</p>
          {order.status === "cancelled" && <strong>Cancelled</strong>}
        </div>
        <div>
          {shop.logo && (
            <p className={styles.logo}>
              <Logo shop={shop} />
            </p>
          )}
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
          <h2 className="eyebrow">{order.pickup ? "Pickup" : "Delivery"}</h2>
          <Lines of={[order.shippingMethod, tracking]} />
        </div>
      </div>
      {children}
    </Sheet>
  );
}

interface TableProps<Line> {
  lines: Line[];
  /** Warns of batches that must not be packed. */
  toPack?: boolean;
  notesOn?: (line: Line) => string[];
  columns: Record<string, (line: Line) => ReactNode>;
}

type Printed = Pick<OrderLine, "id" | "name" | "choice" | "sku" | "quantity" | "batches">;

export function PaperLines<Line extends Printed>(props: TableProps<Line>) {
  const { lines, toPack, notesOn, columns } = props;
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
              <Lines of={[...(notesOn?.(line) ?? []), ...describeBatches(line)]} />
              {toPack && (
                <strong>
                  {batchWarnings(line).map((warning) => `${warning} Do not pack it. `)}
                </strong>
              )}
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
