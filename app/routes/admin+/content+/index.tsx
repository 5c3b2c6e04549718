import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Picker } from "~/components/admin/media/picker";
import { Panel } from "~/components/admin/page";
import { Rows } from "~/components/admin/rows";
import { SettingsPage } from "~/components/admin/settings-page";
import { Field, FieldRow, TextareaField } from "~/components/forms/fields";
import { uploadedPicture } from "~/domain/media";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { slidesSchema } from "~/lib/schemas/settings";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { askBeforeReplacing, markOfLists } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const slides = getSettings("hero").slides.map(({ pictures, ...words }) => ({
    ...words,
    firstImage: pictures[0]?.key,
    secondImage: pictures[1]?.key,
  }));
  return { slides, opened: markOfLists(getSettings("hero").slides) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => askBeforeReplacing(form, getSettings("hero").slides);
  return saveSection(request, "hero", slidesSchema, clashes, ({ slides }) => ({
    slides: slides.map(({ firstImage, secondImage, ...words }) => {
      const keys = secondImage ? [firstImage, secondImage] : [firstImage];
      return { ...words, pictures: keys.map((key) => uploadedPicture(key, words.heading)) };
    }),
  }));
}

export const meta = pageTitle("Slides");

export default function Slides() {
  const { slides, opened } = useLoaderData<typeof loader>();
  return (
    <SettingsPage
      screen="Content"
      intro="The banner at the top of the home page. A slide’s two images take turns."
      values={{ slides, opened }}
    >
      {(list) => (
        <Panel>
          <Rows field={list} name="slides" noun="Slide" stored={slides.length} blank={1} titled>
            {(field) => (
              <>
                <Field field={field("heading")} label="Heading" />
                <Field field={field("eyebrow")} label="Small line above it" />
                <TextareaField field={field("text")} label="Text" rows={2} />
                <FieldRow>
                  <Field field={field("linkLabel")} label="Button label" placeholder="Shop now" />
                  <Field
                    field={field("linkPath")}
                    label="Button link"
                    placeholder="/collections/all"
                  />
                </FieldRow>
                <Picker kind="image" field={field("firstImage")} noun="first image" />
                <Picker kind="image" field={field("secondImage")} noun="second image" />
              </>
            )}
          </Rows>
        </Panel>
      )}
    </SettingsPage>
  );
}
