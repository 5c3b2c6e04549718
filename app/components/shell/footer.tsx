import { clsx } from "clsx";
import type { Category } from "~/lib/catalogue/products";
import { POLICY_TITLES, type ShopDetails } from "~/lib/storefront";
import { NewsletterForm } from "../account/newsletter-form";
import styles from "./footer.module.css";
import { CategoryLinks, LinkItem } from "./links";
import { LiteLink } from "./lite-link";

function Contact({ shop: { address, phone, email } }: { shop: ShopDetails }) {
  if (!address && !phone && !email) return null;
  return (
    <div className={styles.contact}>
      <h2 className="eyebrow">Contact</h2>
      <address>
        {address && <p>{address}</p>}
        {phone && (
          <a href={`tel:${phone}`}>{phone.replace(/^\+234(\d{3})(\d{3})/, "+234 $1 $2 ")}</a>
        )}
        {email && <a href={`mailto:${email}`}>{email}</a>}
      </address>
    </div>
  );
}

export function Footer({ shop, categories }: { shop: ShopDetails; categories: Category[] }) {
  return (
    <footer className={styles.footer}>
      <div className={clsx("container", styles.columns)}>
        <div className={clsx("stack", styles.newsletter)}>
          <h2>Be the first to know</h2>
          <p className="muted">New arrivals and restocks, now and then.</p>
          <NewsletterForm />
        </div>
        <nav className={styles.links} aria-label="Categories">
          <h2 className="eyebrow">Shop</h2>
          <ul>
            <CategoryLinks categories={categories} />
          </ul>
        </nav>
        <nav className={styles.links} aria-label="Help">
          <h2 className="eyebrow">Help</h2>
          <ul>
            <LinkItem to="/my-orders">Track an order</LinkItem>
            {Object.entries(POLICY_TITLES).map(([policy, title]) => (
              <LinkItem key={policy} to={`/${policy}`}>
                {title}
              </LinkItem>
            ))}
            <li>
              <LiteLink />
            </li>
          </ul>
        </nav>
        <Contact shop={shop} />
        <p className={styles.signature}>
          <span>{shop.name}</span> {shop.tagline}
        </p>
      </div>
    </footer>
  );
}
