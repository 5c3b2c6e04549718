import { useContext } from "react";
import { pictureFile } from "~/lib/media";
import type { ShopDetails } from "~/lib/storefront";
import { MediaUrl } from "../ui/picture";
import styles from "./shell.module.css";

/** The owner's logo, or the shop's name in its place. Both follow the size of the text. */
export function Logo({ shop: { name, logo } }: { shop: Pick<ShopDetails, "name" | "logo"> }) {
  const mediaUrl = useContext(MediaUrl);
  if (!logo) return <span className={styles.wordmark}>{name}</span>;

  const src = `${mediaUrl}/${pictureFile(logo.key, 400)}`;
  return (
    <img className={styles.logo} src={src} width={logo.width} height={logo.height} alt={name} />
  );
}
