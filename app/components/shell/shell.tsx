import { useMatches, useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { CartAndWishlist } from "~/lib/buying/cart-changes";
import { chatLink, type Navigation, type ShopDetails } from "~/lib/storefront";
import type { Role } from "~/lib/users";
import { CartProvider } from "../cart/cart-provider";
import { Icon } from "../ui/icon";
import { Announcement } from "./announcement";
import { Footer } from "./footer";
import { Header } from "./header";
import { Preloader } from "./preloader";
import styles from "./shell.module.css";

interface Props {
  shop: ShopDetails;
  navigation: Navigation;
  role: Role | null;
  cartAndWishlist: CartAndWishlist;
  children: ReactNode;
}

function Progress() {
  return useNavigation().state === "idle" ? null : <div className={styles.progress} />;
}

/** All that surrounds a page of the shop. */
export function Shell({ shop, navigation, role, cartAndWishlist, children }: Props) {
  const hasBar = useMatches().some(({ handle }) => (handle as { hasBar?: boolean })?.hasBar);
  return (
    <CartProvider loaded={cartAndWishlist}>
      <Progress />
      <Announcement {...navigation.announcement} />
      <Header shop={shop} navigation={navigation} role={role} />
      <main id="main" className={styles.main}>
        {children}
      </main>
      <div className={clsx(hasBar && styles.aboveBar)}>
        <Footer shop={shop} navigation={navigation} />
        {shop.whatsapp && (
          <aside aria-label="Chat">
            <a
              className={styles.chat}
              href={chatLink(shop.whatsapp)}
              target="_blank"
              rel="noreferrer"
              aria-label="Chat with us on WhatsApp"
            >
              <Icon name="chat" size={26} />
            </a>
          </aside>
        )}
      </div>
      {shop.preloader && <Preloader shop={shop} />}
    </CartProvider>
  );
}
