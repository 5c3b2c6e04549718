import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LinkRows, ResetField } from "~/components/admin/link-rows";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { getSettings } from "~/domain/settings";
import { destinations, type Destinations } from "~/domain/storefront/destinations";
import { standardMenu } from "~/domain/storefront/navigation";
import { pageTitle } from "~/lib/page-title";
import { menuSchema } from "~/lib/schemas/settings";
import { asTyped, linkChoices, unlessStandard } from "~/web/back-office/links";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { askBeforeReplacing, markOfLists } from "~/web/stale-forms";

const standard = (places: Destinations) => asTyped(standardMenu(places), places);

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const places = destinations();
  const chosen = getSettings("menu").links;
  const links = chosen ?? standard(places);
  return {
    links,
    opened: markOfLists(getSettings("menu")),
    isChosen: chosen !== null,
    choices: linkChoices(places, links, { withPages: true }),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => askBeforeReplacing(form, getSettings("menu"));
  return saveSection(request, "menu", menuSchema, clashes, ({ links, reset }) => ({
    links: reset ? null : unlessStandard(links, standard(destinations())),
  }));
}

export const meta = pageTitle("Menu");

export default function Menu() {
  const { links, opened, isChosen, choices } = useLoaderData<typeof loader>();
  return (
    <SettingsPage
      screen="Content"
      intro="The links at the top of every page. They follow what you sell until you change them. A link is hidden while its page is empty."
      values={{ links, opened }}
    >
      {(field) => (
        <Panel>
          <LinkRows
            field={field}
            name="links"
            noun="Link"
            stored={links.length}
            choices={choices}
          />
          {isChosen && <ResetField field={field} />}
        </Panel>
      )}
    </SettingsPage>
  );
}
