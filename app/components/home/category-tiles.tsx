import { Link } from "@remix-run/react";
import type { Tile } from "~/lib/storefront";
import { CARD_SIZES } from "../catalogue/product-grid";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import styles from "./category-tiles.module.css";

export function CategoryTiles({ tiles }: { tiles: Tile[] }) {
  return (
    <ul className={styles.tiles}>
      {tiles.map(({ label, path, picture }) => (
        <li key={path}>
          <Link to={path} className={styles.tile}>
            {picture ? (
              <Picture picture={picture} sizes={CARD_SIZES} decorative />
            ) : (
              <span className={styles.blank} data-initial={label.charAt(0)} aria-hidden="true" />
            )}
            <span className={styles.label}>
              {label} <Icon name="forward" size={18} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
