import { useLocation } from "@remix-run/react";
import { useRef, type MouseEvent } from "react";
import type { ShopLink } from "~/lib/storefront";
import { Dialog, useDialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { AccountLinks, LinkItem, LinkItems } from "./links";
import styles from "./menu.module.css";

interface Props {
  links: ShopLink[];
  buttonClass?: string;
}

/** The phone's menu: a drawer, or a plain disclosure where there can be none. */
export function Menu({ links, buttonClass }: Props) {
  const drawer = useDialog();
  const { key } = useLocation();
  const disclosure = useRef<HTMLDetailsElement>(null);
  // One that was opened before the script arrived must still close.
  const open = (event: MouseEvent) => disclosure.current?.open || drawer.openInstead(event);

  const menu = (
    <nav className={styles.links} aria-label="Menu">
      <ul className={styles.categories}>
        <LinkItems links={links} />
      </ul>
      <ul>
        <LinkItem to="/wishlist">Wishlist</LinkItem>
        <AccountLinks />
      </ul>
    </nav>
  );

  return (
    <>
      <details key={key} ref={disclosure} className={styles.disclosure}>
        <summary className={buttonClass} aria-label="Menu" onClick={open}>
          <Icon name="menu" />
        </summary>
        {menu}
      </details>
      {drawer.isOpen && (
        <Dialog title="Menu" place="left" onClose={drawer.close}>
          {menu}
        </Dialog>
      )}
    </>
  );
}
