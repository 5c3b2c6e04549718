import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Picture as PictureData } from "~/lib/media";
import type { Task } from "~/lib/reports/dashboard";
import { Badge } from "../../ui/badge";
import { Picture } from "../../ui/picture";
import { Panel } from "../page";
import styles from "./summaries.module.css";

function Row({ to, children }: { to: string; children: ReactNode }) {
  return (
    <li>
      <Link to={to} className={styles.row}>
        {children}
      </Link>
    </li>
  );
}

const productPath = (id: number) => `/admin/products/${id}/edit`;

interface AttentionProps {
  tasks: Task[];
  lowStock: { total: number; products: { id: number; name: string; left: number }[] };
}

export function Attention({ tasks, lowStock }: AttentionProps) {
  const unlisted = lowStock.total - lowStock.products.length;
  return (
    <Panel title="Needs attention">
      {tasks.length + lowStock.total === 0 && (
        <p className="small muted">Nothing is waiting for you.</p>
      )}
      {tasks.length > 0 && (
        <ul>
          {tasks.map(({ label, to, count, urgent }) => (
            <Row key={label} to={to}>
              <strong className={styles.name}>{label}</strong>
              <Badge tone={urgent ? "bad" : "warn"}>{count}</Badge>
            </Row>
          ))}
        </ul>
      )}
      {lowStock.total > 0 && (
        <div>
          <h3 className="eyebrow">Low stock</h3>
          <ul>
            {lowStock.products.map(({ id, name, left }) => (
              <Row key={id} to={productPath(id)}>
                <span className={styles.name}>{name}</span>
                <Badge tone={left === 0 ? "bad" : "plain"}>
                  {left === 0 ? "Sold out" : `${left} left`}
                </Badge>
              </Row>
            ))}
            {unlisted > 0 && <Row to="/admin/products?status=low">{`And ${unlisted} more`}</Row>}
          </ul>
        </div>
      )}
    </Panel>
  );
}

interface Seller {
  id: number;
  name: string;
  picture: PictureData | null;
  unitsSold: number;
}

export function BestSellers({ products }: { products: Seller[] }) {
  return (
    <Panel title="Best sellers">
      {products.length === 0 && <p className="small muted">Nothing has sold yet.</p>}
      <ol>
        {products.map(({ id, name, picture, unitsSold }) => (
          <Row key={id} to={productPath(id)}>
            {picture && (
              <Picture picture={picture} sizes="36px" decorative className={styles.picture} />
            )}
            <span className={styles.name}>{name}</span>
            <span className="muted">{`${unitsSold} sold`}</span>
          </Row>
        ))}
      </ol>
    </Panel>
  );
}
