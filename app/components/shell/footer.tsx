import { clsx } from "clsx";
import { POLICY_TITLES, type Navigation, type ShopDetails, type ShopLink } from "~/lib/storefront";
import { NewsletterForm } from "../account/newsletter-form";
import styles from "./footer.module.css";
import { LinkItem, LinkItems } from "./links";
import { LiteLink } from "./lite-link";

function Contact({ shop, social }: { shop: ShopDetails; social: ShopLink[] }) {
  const { address, phone, email } = shop;
  if (!address && !phone && !email && social.length === 0) return null;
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
      <div className={styles.social}>
        {social.map(({ label, path }) => (
          <a key={label} href={path} target="_blank" rel="noreferrer">
            {label}
          </a>
        ))}
      </div>
    </div>
  );
}

export function Footer({ shop, navigation }: { shop: ShopDetails; navigation: Navigation }) {
  return (
    <footer className={styles.footer}>
      <div className={clsx("container", styles.columns)}>
        <div className={clsx("stack", styles.newsletter)}>
          <h2>Be the first to know</h2>
          <p className="muted">New arrivals and restocks, now and then.</p>
          <NewsletterForm />
        </div>
        {navigation.categories.length > 0 && (
          <nav className={styles.links} aria-label="Categories">
            <h2 className="eyebrow">Shop</h2>
            <ul>
              <LinkItems links={navigation.categories} />
            </ul>
          </nav>
        )}
        <nav className={styles.links} aria-label="Help">
          <h2 className="eyebrow">Help</h2>
          <ul>
            <LinkItems links={navigation.pages} />
            <LinkItem to="/track">Track an order</LinkItem>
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
        <Contact shop={shop} social={navigation.social} />
        <p className={styles.signature}>
          <span>{shop.name}</span> {shop.tagline}
        </p>
      </div>
    </footer>
  );
}
