import type { Theme } from "~/lib/brand/brand";
import type { ProductCard } from "~/lib/catalogue/products";
import type { Picture as PictureData } from "~/lib/media";
import { Price } from "../../catalogue/price";
import { Announcement } from "../../shell/announcement";
import { Logo } from "../../shell/logo";
import { themed } from "../../theme";
import { Button } from "../../ui/button";
import { Picture } from "../../ui/picture";
import styles from "./brand.module.css";

export interface BrandSample {
  theme: Theme;
  announcement: string;
  shop: { name: string; tagline: string; logo: PictureData | null };
  products: ProductCard[];
}

/** The top of the shop in small, with the owner's own products. */
export function Sample({ theme, announcement, shop, products }: BrandSample) {
  return (
    <div className={styles.sample} {...themed(theme)}>
      <Announcement label={announcement} path="" />
      <div className={styles.masthead}>
        <Logo shop={shop} />
      </div>
      <div className={styles.banner}>
        <p className="eyebrow">{`Welcome to ${shop.name}`}</p>
        <h3>{shop.tagline || shop.name}</h3>
        <p className="muted">Ọṣẹ dúdú and ude akị, from ₦2,500.</p>
        <Button tabIndex={-1}>Shop all products</Button>
      </div>
      <ul className={styles.products}>
        {products.map((product) => (
          <li key={product.id} className="small">
            <Picture picture={product.picture} sizes="130px" decorative />
            <p className={styles.name}>{product.name}</p>
            <Price tag={product} from={product.priceVaries} />
          </li>
        ))}
      </ul>
    </div>
  );
}
