import { clsx } from "clsx";
import { Icon } from "../ui/icon";
import { useCart } from "./cart-provider";
import { ChangeForm } from "./change-form";
import styles from "./heart.module.css";

interface Props {
  product: { id: number; name: string };
  className?: string;
}

export function Heart({ product, className }: Props) {
  const isWished = useCart().wished.includes(product.id);
  const fields = { intent: isWished ? "unwish" : "wish", productId: product.id };
  return (
    <ChangeForm action="/wishlist" fields={fields} className={className}>
      <button
        className={clsx(styles.heart, isWished && styles.wished)}
        aria-label={`Save ${product.name} to wishlist`}
        aria-pressed={isWished}
      >
        <Icon name="heart" size={18} />
      </button>
    </ChangeForm>
  );
}
