import { useNavigation } from "@remix-run/react";
import type { ReactNode } from "react";
import type { CartAndWishlist } from "~/lib/buying/cart-changes";
import type { Category } from "~/lib/catalogue/products";
import { chatLink, type ShopDetails } from "~/lib/storefront";
import type { Role } from "~/lib/users";
import { CartProvider } from "../cart/cart-provider";
import { Icon } from "../ui/icon";
import { Footer } from "./footer";
import { Header } from "./header";
import { Preloader } from "./preloader";
import styles from "./shell.module.css";

interface Props {
  shop: ShopDetails;
  categories: Category[];
  role: Role | null;
  cartAndWishlist: CartAndWishlist;
  children: ReactNode;
}

function Progress() {
  return useNavigation().state === "idle" ? null : <div className={styles.progress} />;
}

/** All that surrounds a page of the shop. */
export function Shell({ shop, categories, role, cartAndWishlist, children }: Props) {
  return (
    <CartProvider loaded={cartAndWishlist}>
      <Progress />
      <Header shop={shop} categories={categories} role={role} />
      <main id="main" className={styles.main}>
        {children}
      </main>
      <Footer shop={shop} categories={categories} />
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
      {shop.preloader && <Preloader shop={shop} />}
    </CartProvider>
  );
}
