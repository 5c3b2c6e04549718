import { optionField } from "~/lib/catalogue/choosing";
import type { ProductCard, ProductOption } from "~/lib/catalogue/products";
import { capitalise } from "~/lib/text";
import { SelectField } from "../forms/fields";
import { AddButton } from "./add-button";
import { ChangeForm } from "./change-form";

export function MoveToCart({ product }: { product: ProductCard & { options: ProductOption[] } }) {
  if (product.soldOut) return null;
  return (
    <ChangeForm
      action="/wishlist"
      fields={{ intent: "move", productId: product.id }}
      className="stack"
    >
      {product.options.map(({ name, values }, position) => (
        <SelectField
          key={name}
          label={name}
          field={{ id: `wish-${product.id}-${position}`, name: optionField(position) }}
        >
          {values.length > 1 && <option value="">Choose</option>}
          {values.map((value) => (
            <option key={value} value={value}>
              {capitalise(value)}
            </option>
          ))}
        </SelectField>
      ))}
      <AddButton productId={product.id} variant="secondary" small>
        Move to cart
      </AddButton>
    </ChangeForm>
  );
}
