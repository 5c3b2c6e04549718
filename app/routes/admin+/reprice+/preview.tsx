import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData, useLocation } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { NewPrices } from "~/components/admin/repricing/tables";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { Pagination } from "~/components/ui/pagination";
import { pageTitle } from "~/lib/page-title";
import { plural } from "~/lib/text";
import { previewOf, ruleOf } from "~/web/back-office/repricing";
import { readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { asRefusal } from "~/web/refusals";
import { applyRepricing } from "~/workflows/repricing";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  try {
    return await previewOf(new URL(request.url).searchParams);
  } catch (error) {
    throw await redirectWithNotice("/admin/reprice", "error", asRefusal(error).message);
  }
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const previewed = String((await readForm(request)).get("previewed"));
  return actThenReturn("/admin/reprice", async () => {
    const rule = ruleOf(new URL(request.url).searchParams);
    const count = await applyRepricing(rule, previewed, admin.id);
    return `${plural(count, "product")} repriced`;
  });
}

export const meta = pageTitle("Preview new prices");

export default function RepricingPreview() {
  const { summary, fingerprint, productCount, leftAlone, lines } = useLoaderData<typeof loader>();
  const back = `/admin/reprice${useLocation().search}`;

  return (
    <AdminPage title="Preview new prices" back={{ to: back, label: "Reprice" }}>
      <Callout tone={productCount > 0 ? "plain" : "warn"}>
        <strong>{summary}.</strong>{" "}
        {productCount > 0 ? "Nothing has changed yet." : "This would change no price."}
        {leftAlone > 0 && ` ${plural(leftAlone, "price")} will be left alone.`}
      </Callout>
      <Form method="post" className="cluster">
        <input type="hidden" name="previewed" value={fingerprint} />
        {productCount > 0 && (
          <SubmitButton busyLabel="Repricing...">
            Reprice {plural(productCount, "product")}
          </SubmitButton>
        )}
        <ButtonLink variant="secondary" to={back}>
          Adjust
        </ButtonLink>
      </Form>
      {lines.total > 0 && (
        <Panel title={plural(lines.total, "price")}>
          <NewPrices lines={lines.items} />
          <Pagination of={lines} />
        </Panel>
      )}
    </AdminPage>
  );
}
