import type { CSSProperties, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Theme } from "~/lib/brand/brand";
import { describeChoice } from "~/lib/catalogue/products";
import type { MailedProduct, Message } from "~/lib/mail";
import { shareFile, type Picture } from "~/lib/media";
import { formatNaira } from "~/lib/money";
import { creditRows, destinationOf, lineNotes, totalsRows, type Order } from "~/lib/orders/order";
import type { Settings } from "~/lib/settings";
import { describeBatches } from "~/lib/stock/batches";
import { shop } from "../shop";
import { AMOUNT, stylesFor, type Styles } from "./styles";

const LOGO_BOX = { width: 220, height: 64 };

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
      <td style={{ ...props.style, ...AMOUNT }}>{props.amount}</td>
    </tr>
  );
}

const Lines = ({ of }: { of: string[] }) =>
  of.filter(Boolean).map((line, index) => <div key={index}>{line}</div>);

function Receipt({ order, styles }: { order: Order; styles: Styles }) {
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

function Logo({ logo, name, style }: { logo: Picture; name: string; style: CSSProperties }) {
  const width = Math.min(LOGO_BOX.width, Math.round((LOGO_BOX.height * logo.width) / logo.height));
  const src = `${shop().address}/media/${shareFile(logo.key)}`;
  return <img src={src} alt={name} width={width} style={style} />;
}

function Products({ products, styles }: { products: MailedProduct[]; styles: Styles }) {
  return (
    <Layout style={styles.paragraph}>
      {products.map(({ name, price, url, pictureUrl }) => (
        <tr key={url}>
          {pictureUrl && (
            <td style={styles.thumbnail}>
              <img src={pictureUrl} alt="" width={styles.thumbnail.width} />
            </td>
          )}
          <td style={styles.product} colSpan={pictureUrl ? 1 : 2}>
            <a href={url} style={styles.link}>
              {name}
            </a>
            <div>{price}</div>
          </td>
        </tr>
      ))}
    </Layout>
  );
}

function Words({ styles, ...message }: Message & { styles: Styles }) {
  const { heading, paragraphs, products, action, order } = message;
  return (
    <>
      <h1 style={styles.heading}>{heading}</h1>
      {paragraphs.map((paragraph, index) => (
        <p key={index} style={styles.paragraph}>
          {paragraph.split("\n").flatMap((line, at) => (at > 0 ? [<br key={at} />, line] : line))}
        </p>
      ))}
      {products && <Products products={products} styles={styles} />}
      {action && (
        <a href={action.url} style={styles.button}>
          {action.label}
        </a>
      )}
      {order && <Receipt order={order} styles={styles} />}
    </>
  );
}

/** Rendered by React, which escapes whatever buyers and owners have typed. */
export function toHtml(message: Message, sender: Settings["shop"], theme: Theme): string {
  const { name, logo } = sender;
  const styles = stylesFor(theme);
  const page = renderToStaticMarkup(
    <html lang="en-NG">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{message.subject}</title>
      </head>
      <body style={styles.body}>
        <Layout style={styles.sheet}>
          {!logo && (
            <tr>
              <td style={styles.brand}>{name}</td>
            </tr>
          )}
          <tr>
            <td style={styles.card}>
              {logo && <Logo logo={logo} name={name} style={styles.logo} />}
              <Words {...message} styles={styles} />
            </td>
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
