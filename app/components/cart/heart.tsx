import { clsx } from "clsx";
import { personal } from "../personal";
import { Icon } from "../ui/icon";
import { ChangeForm } from "./change-form";
import styles from "./heart.module.css";

interface Props {
  product: { id: number; name: string };
  className?: string;
}

const HeartButton = personal(
  ({ wished }, { id }: Props["product"]) => wished.includes(id),
  (isWished, { name }) => (
    <>
      <input type="hidden" name="intent" value={isWished ? "unwish" : "wish"} />
      <button
        className={clsx(styles.heart, isWished && styles.wished)}
        aria-label={`Save ${name} to wishlist`}
        aria-pressed={isWished}
      >
        <Icon name="heart" size={18} />
      </button>
    </>
  ),
);

export function Heart({ product: { id, name }, className }: Props) {
  return (
    <ChangeForm action="/wishlist" fields={{ productId: id }} className={className}>
      <HeartButton id={id} name={name} />
    </ChangeForm>
  );
}
