import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LinkRows, ResetField } from "~/components/admin/link-rows";
import { Panel } from "~/components/admin/page";
import { SettingsPage } from "~/components/admin/settings-page";
import { Field } from "~/components/forms/fields";
import { findAnyProduct } from "~/domain/catalogue/products";
import { getSettings } from "~/domain/settings";
import { destinations, type Destinations } from "~/domain/storefront/destinations";
import { productToFeature } from "~/domain/storefront/featured";
import { standardRows, standardTiles } from "~/domain/storefront/home";
import { pageTitle } from "~/lib/page-title";
import { homeSchema } from "~/lib/schemas/settings";
import { DEFAULT_SETTINGS } from "~/lib/settings";
import { asTyped, linkChoices, unlessStandard } from "~/web/back-office/links";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { askBeforeReplacing, markOfLists } from "~/web/stale-forms";

const standardOf = (places: Destinations) => ({
  tiles: asTyped(standardTiles(places), places),
  rows: asTyped(standardRows(places), places),
});

const nameOf = (id: number | null) => (id === null ? "" : (findAnyProduct(id)?.name ?? ""));

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const places = destinations();
  const chosen = getSettings("home");
  const standard = standardOf(places);
  const tiles = chosen.tiles ?? standard.tiles;
  const rows = chosen.rows ?? standard.rows;
  return {
    values: {
      tiles,
      rows,
      featured: nameOf(chosen.featuredProductId),
      opened: markOfLists(chosen),
    },
    isChosen: Object.values(chosen).some((choice) => choice !== null),
    choices: linkChoices(places, [...tiles, ...rows]),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => askBeforeReplacing(form, getSettings("home"));
  return saveSection(request, "home", homeSchema, clashes, ({ tiles, rows, featured, reset }) => {
    if (reset) return DEFAULT_SETTINGS.home;
    const standard = standardOf(destinations());
    const stored = getSettings("home").featuredProductId;
    return {
      tiles: unlessStandard(tiles, standard.tiles),
      rows: unlessStandard(rows, standard.rows),
      featuredProductId: featured === nameOf(stored) ? stored : productToFeature(featured),
    };
  });
}

export const meta = pageTitle("Home");

export default function Home() {
  const { values, isChosen, choices } = useLoaderData<typeof loader>();
  return (
    <SettingsPage
      screen="Content"
      intro="The home page follows what you sell until you change it here. A tile or row is hidden while it has no products."
      values={values}
    >
      {(field) => (
        <>
          <Panel title="Tiles">
            <LinkRows
              field={field}
              name="tiles"
              noun="Tile"
              stored={values.tiles.length}
              choices={choices}
            />
          </Panel>
          <Panel title="Featured product">
            <Field
              field={field("featured")}
              label="Product"
              hint="Its name, or a link to its page. The best seller shows while this is empty or sold out."
              autoComplete="off"
            />
          </Panel>
          <Panel title="Rows of products">
            <p className="small muted">
              To offer “shop by concern”, put products in a collection such as Dry skin, and give it
              a row or a tile.
            </p>
            <LinkRows
              field={field}
              name="rows"
              noun="Row"
              stored={values.rows.length}
              choices={choices}
            />
          </Panel>
          {isChosen && <ResetField field={field} />}
        </>
      )}
    </SettingsPage>
  );
}
