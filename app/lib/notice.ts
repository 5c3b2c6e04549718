/** A short message about what just happened, shown as a toast. */
export interface Notice {
  id: string;
  type: "success" | "info" | "warning" | "error";
  message: string;
}

export const ADDED_TO_CART = "Product added to cart";

/** Whether its toast has a link to the checkout. */
export const offersCheckout = ({ message }: Notice) => message === ADDED_TO_CART;
