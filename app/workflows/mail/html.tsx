import type { CSSProperties, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describeChoice } from "~/lib/catalogue/products";
import type { Message } from "~/lib/mail";
import { formatNaira } from "~/lib/money";
import { creditRows, destinationOf, lineNotes, totalsRows, type Order } from "~/lib/orders/order";
import type { Settings } from "~/lib/settings";
import { describeBatches } from "~/lib/stock/batches";
import { styles } from "./styles";

/** Tables are the one layout that every mail reader keeps. */
function Layout({ style, children }: { style?: CSSProperties; children: ReactNode }) {
  return (
    <table role="presentation" width="100%" cellPadding={0} cellSpacing={0} style={style}>
      <tbody>{children}</tbody>
    </table>
  );
}

function Row(props: { style: CSSProperties; amount: string; children: ReactNode }) {
  return (
    <tr>
      <td style={props.style}>{props.children}</td>
      <td style={{ ...props.style, ...styles.amount }}>{props.amount}</td>
    </tr>
  );
}

const Lines = ({ of }: { of: string[] }) =>
  of.filter(Boolean).map((line, index) => <div key={index}>{line}</div>);

function Receipt({ order }: { order: Order }) {
  const destination = destinationOf(order);
  return (
    <>
      <h2 style={styles.eyebrow}>{`Order #${order.number}`}</h2>
      <Layout>
        {order.lines.map(({ id, name, choice, price, quantity, batches, ...line }) => (
          <Row key={id} style={styles.line} amount={formatNaira(price * quantity)}>
            {name}
            <div style={styles.muted}>
              <Lines of={[describeChoice(choice), `${quantity} × ${formatNaira(price)}`]} />
              <Lines of={lineNotes(line)} />
              <Lines of={describeBatches({ quantity, batches })} />
            </div>
          </Row>
        ))}
        {totalsRows(order).map(([label, amount]) => (
          <Row key={label} style={styles.sum} amount={amount}>
            {label}
          </Row>
        ))}
        <Row style={styles.total} amount={formatNaira(order.total)}>
          Total
        </Row>
        {creditRows(order).map(([label, amount]) => (
          <Row key={label} style={styles.sum} amount={amount}>
            {label}
          </Row>
        ))}
      </Layout>
      {destination.lines.length > 0 && <h2 style={styles.eyebrow}>{destination.heading}</h2>}
      <Lines of={destination.lines} />
    </>
  );
}

function Card({ heading, paragraphs, action, order }: Message) {
  return (
    <td style={styles.card}>
      <h1 style={styles.heading}>{heading}</h1>
      {paragraphs.map((paragraph) => (
        <p key={paragraph} style={styles.paragraph}>
          {paragraph}
        </p>
      ))}
      {action && (
        <a href={action.url} style={styles.button}>
          {action.label}
        </a>
      )}
      {order && <Receipt order={order} />}
    </td>
  );
}

/** Rendered by React, which escapes whatever buyers and owners have typed. */
export function toHtml(message: Message, sender: Settings["shop"]): string {
  const page = renderToStaticMarkup(
    <html lang="en-NG">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{message.subject}</title>
      </head>
      <body style={styles.body}>
        <Layout style={styles.sheet}>
          <tr>
            <td style={styles.brand}>{sender.name}</td>
          </tr>
          <tr>
            <Card {...message} />
          </tr>
          <tr>
            <td style={styles.footer}>
              <Lines of={[sender.address, sender.phone, sender.email]} />
              {message.unsubscribeUrl && (
                <a href={message.unsubscribeUrl} style={styles.muted}>
                  Unsubscribe
                </a>
              )}
            </td>
          </tr>
        </Layout>
      </body>
    </html>,
  );
  return `<!DOCTYPE html>${page}`;
}
