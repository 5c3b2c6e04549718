import { useLocation } from "@remix-run/react";
import { forwardRef, type FormEvent, type FormHTMLAttributes } from "react";
import { cartMark, type Change, type Outcome } from "~/lib/buying/cart-changes";
import { personal } from "../personal";
import { useToast } from "../ui/toasts";
import { useCart } from "./cart-provider";

interface Props extends FormHTMLAttributes<HTMLFormElement> {
  action: "/cart" | "/wishlist";
  fields: Record<string, string | number>;
  /** Takes the answer, which otherwise becomes a toast. */
  onOutcome?: (outcome: Outcome) => void;
}

const ShownCart = personal(
  ({ cart }, { productId }: { productId: number }) => cartMark(cart, productId),
  (mark) => <input type="hidden" name="shownCart" value={mark} />,
);

/** A plain form that changes the cart or wishlist; with JavaScript, without leaving the page. */
export const ChangeForm = forwardRef<HTMLFormElement, Props>(function ChangeForm(
  { fields, onOutcome, children, ...form },
  ref,
) {
  const { send } = useCart();
  const toast = useToast();
  const { pathname, search } = useLocation();

  function announce({ message, problem }: Outcome) {
    const words = problem ?? message;
    const type = problem ? "error" : "success";
    if (words) toast({ id: `change-${Date.now()}`, type, message: words, topic: "cart" });
  }

  function sendInPlace(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const change: Change = {};
    new FormData(event.currentTarget).forEach((value, name) => (change[name] = String(value)));
    void send(change).then(onOutcome ?? announce);
  }

  return (
    <form {...form} ref={ref} method="post" onSubmit={sendInPlace}>
      <input type="hidden" name="returnTo" value={pathname + search} />
      {["add", "move"].includes(String(fields.intent)) && (
        <ShownCart productId={Number(fields.productId)} />
      )}
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
});
