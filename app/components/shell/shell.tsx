import { useMatches, useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { useContext, type ReactNode } from "react";
import { chatLink, type Navigation, type ShopDetails } from "~/lib/storefront";
import type { Visitor } from "~/lib/visitor";
import { CartProvider, VISITOR_ID } from "../cart/cart-provider";
import { Lite } from "../lite";
import { personal } from "../personal";
import { Icon } from "../ui/icon";
import { Announcement } from "./announcement";
import { Footer } from "./footer";
import { Header } from "./header";
import { Preloader } from "./preloader";
import styles from "./shell.module.css";

interface Props {
  shop: ShopDetails;
  navigation: Navigation;
  visitor: Visitor;
  children: ReactNode;
}

function Progress() {
  return useNavigation().state === "idle" ? null : <div className={styles.progress} />;
}

const VisitorForScripts = personal(
  ({ role, cart, wished }) => JSON.stringify({ role, cart, wished }),
  (json) => <div hidden id={VISITOR_ID} data-json={json} />,
);

/** All that surrounds a page of the shop. */
export function Shell({ shop, navigation, visitor, children }: Props) {
  const isLite = useContext(Lite);
  const hasBar = useMatches().some(({ handle }) => (handle as { hasBar?: boolean })?.hasBar);
  return (
    <CartProvider loaded={visitor}>
      <Progress />
      <Announcement {...navigation.announcement} />
      <Header shop={shop} navigation={navigation} />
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
      {!isLite && <VisitorForScripts />}
    </CartProvider>
  );
}
