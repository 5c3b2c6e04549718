import { SWATCHES } from "~/lib/catalogue/products";
import styles from "./swatch.module.css";

/** The dot beside a skin colour's name. A colour that we have no shade for has none. */
export function Swatch({ colour }: { colour: string }) {
  const shade = Object.entries(SWATCHES).find(([name]) => name === colour.toLowerCase())?.[1];
  return shade ? <span className={styles.swatch} style={{ background: shade }} /> : null;
}
