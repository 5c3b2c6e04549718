import { formatDateTime } from "~/lib/dates";
import type { OrderNews } from "~/lib/orders/order";

/** What has changed on an order since it was placed. */
export function News({ news }: { news: OrderNews[] }) {
  if (news.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">What has changed</h2>
      {news.map(({ id, message, createdAt }) => (
        <div key={id} className="small">
          <p>{message}</p>
          <p className="muted">{formatDateTime(createdAt)}</p>
        </div>
      ))}
    </section>
  );
}
