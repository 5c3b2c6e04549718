import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { TextareaField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ReviewCard } from "~/components/product/reviews";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { findReview } from "~/domain/reviews/reading";
import { moderateReview } from "~/domain/reviews/writing";
import { pageTitle } from "~/lib/page-title";
import { replySchema } from "~/lib/schemas/reviews";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return { review: found(findReview(Number(params.id) || 0), "Review not found") };
}

export async function action(args: ActionFunctionArgs) {
  const { review } = await loader(args);
  const form = await readForm(args.request);
  const here = `/admin/reviews/${review.id}`;
  const intent = form.get("intent");

  if (intent === "hide" || intent === "show") {
    moderateReview(review.id, { hidden: intent === "hide" });
    return redirectWithNotice(
      here,
      "success",
      intent === "hide" ? "Review hidden" : "Review shown",
    );
  }
  return handleForm(form, replySchema, ({ reply }) => {
    moderateReview(review.id, { reply });
    return redirectWithNotice(here, "success", reply ? "Reply saved" : "Reply removed");
  });
}

export const meta = pageTitle("Review");

export default function ReviewPage() {
  const { review } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ reply: string }>({ defaultValue: { reply: review.reply } });
  const toggle = (
    <Form method="post">
      <SubmitButton variant="secondary" small name="intent" value={review.hidden ? "show" : "hide"}>
        {review.hidden ? "Show again" : "Hide as abuse"}
      </SubmitButton>
    </Form>
  );
  return (
    <AdminPage
      title="Review"
      back={{ to: "/admin/reviews", label: "Reviews" }}
      actions={toggle}
      narrow
    >
      {review.hidden && <Callout>Shoppers cannot see this, and its stars do not count.</Callout>}
      <Panel title={review.product.name}>
        <ReviewCard review={review} />
      </Panel>
      <Panel>
        <ShopForm form={form}>
          <TextareaField
            field={fields.reply}
            label="Your reply"
            hint="Every shopper can read it."
          />
          <div>
            <SubmitButton>Save reply</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
