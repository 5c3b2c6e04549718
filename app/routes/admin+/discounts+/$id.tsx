import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AddressToCopy } from "~/components/admin/copy";
import { AdminPage, Panel } from "~/components/admin/page";
import { PromotionForm } from "~/components/admin/pricing/promotion-form";
import { listCategories } from "~/domain/catalogue/categories";
import { findPromotion, savePromotion } from "~/domain/pricing/promotions";
import { scopeFrom } from "~/domain/pricing/scope";
import { codePath } from "~/lib/buying/promotions";
import { pageTitle } from "~/lib/page-title";
import { codeSchema, ruleSchema } from "~/lib/schemas/pricing";
import { keepWhatWasNotChanged, promotionValues } from "~/web/back-office/promotions";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { found } from "~/web/responses";
import { withOpened } from "~/web/stale-forms";

/** /admin/discounts/add and /add-rule are the same form with nothing behind it. */
function promotionAt({ id }: LoaderFunctionArgs["params"]) {
  if (id === "add" || id === "add-rule") return { terms: undefined, isRule: id === "add-rule" };
  const terms = found(findPromotion(Number(id)), "Code not found");
  return { terms, isRule: terms.code === null };
}

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const { terms, isRule } = promotionAt(params);
  const values = terms ? withOpened(promotionValues(terms)) : { active: true };
  // Without its box, a deleted category would drop out on saving, and leave it open to everything.
  const categories = Object.fromEntries([
    ...(terms?.scope?.categoryIds ?? []).map((id) => [id, "A category that was deleted"] as const),
    ...listCategories().map(({ id, name }) => [id, name] as const),
  ]);
  const link = terms?.code && originOf(request) + codePath(terms.code);
  return { isRule, label: terms?.label, values, categories, link };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  const { terms: was, isRule } = promotionAt(params);
  const form = await readForm(request);
  const clashes = was ? keepWhatWasNotChanged(form, was) : [];
  return handleForm(
    form,
    isRule ? ruleSchema : codeSchema,
    (typed) => {
      const { categories, brands, products, ...rest } = typed;
      const scope = scopeFrom({ categories, brands, products }, was?.scope);
      const terms = {
        code: null,
        name: null,
        totalLimit: null,
        customerLimit: null,
        ...rest,
        scope,
      };
      savePromotion(terms, was?.id, admin.id);
      return redirectWithNotice("/admin/discounts", "success", `${terms.code ?? terms.name} saved`);
    },
    clashes,
  );
}

export const meta = pageTitle<{ isRule: boolean }>(({ isRule }) =>
  isRule ? "Automatic rule" : "Discount code",
);

export default function PromotionPage() {
  const { link, label, ...form } = useLoaderData<typeof loader>();
  return (
    <AdminPage
      title={label ?? (form.isRule ? "Add an automatic rule" : "Add a code")}
      back={{ to: "/admin/discounts", label: "Discounts" }}
      narrow
    >
      {link && (
        <Panel>
          <AddressToCopy
            id="link"
            label="Link"
            hint="Whoever opens it has the code at checkout, without typing."
            address={link}
          />
        </Panel>
      )}
      <PromotionForm {...form} />
    </AdminPage>
  );
}
