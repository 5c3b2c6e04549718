import { useLocation } from "@remix-run/react";
import type { Role } from "~/lib/accounts";
import type { Category } from "~/lib/catalogue";
import { Dialog, useDialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { AccountLinks, CategoryLinks, LinkItem } from "./links";
import styles from "./menu.module.css";

interface Props {
  categories: Category[];
  role: Role | null;
  buttonClass?: string;
}

/** The phone's menu: a drawer, or a plain disclosure where there can be none. */
export function Menu({ categories, role, buttonClass }: Props) {
  const drawer = useDialog();
  const { key } = useLocation();
  const links = (
    <nav className={styles.links} aria-label="Menu">
      <ul className={styles.shelves}>
        <CategoryLinks categories={categories} />
      </ul>
      <ul>
        <LinkItem to="/review">Testimonials</LinkItem>
        <LinkItem to="/wishlist">Wishlist</LinkItem>
        <AccountLinks role={role} />
      </ul>
    </nav>
  );

  return (
    <>
      <details key={key} className={styles.disclosure}>
        <summary className={buttonClass} aria-label="Menu" onClick={drawer.openInstead}>
          <Icon name="menu" />
        </summary>
        {links}
      </details>
      {drawer.isOpen && (
        <Dialog title="Menu" place="left" onClose={drawer.close}>
          {links}
        </Dialog>
      )}
    </>
  );
}
