import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Picker } from "~/components/admin/media/picker";
import { Panel } from "~/components/admin/page";
import { Rows } from "~/components/admin/rows";
import { SettingsPage } from "~/components/admin/settings-page";
import { Field, FieldRow } from "~/components/forms/fields";
import { uploadedVideo } from "~/domain/media";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { testimonialsSchema } from "~/lib/schemas/settings";
import { VIDEO_ADVICE } from "~/lib/uploads";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { askBeforeReplacing, markOfLists } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const { tiles } = getSettings("testimonials");
  return { tiles, opened: markOfLists(tiles) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => askBeforeReplacing(form, getSettings("testimonials").tiles);
  return saveSection(request, "testimonials", testimonialsSchema, clashes, ({ tiles }) => ({
    tiles: tiles.map((tile) => ({ ...tile, video: uploadedVideo(tile.video) })),
  }));
}

export const meta = pageTitle("Testimonials");

export default function Testimonials() {
  const { tiles, opened } = useLoaderData<typeof loader>();
  return (
    <SettingsPage
      screen="Content"
      intro={`The videos on “What Our Customers Say”. ${VIDEO_ADVICE}`}
      values={{ tiles, opened }}
    >
      {(list) => (
        <Panel>
          <Rows field={list} name="tiles" noun="Testimonial" stored={tiles.length} blank={1} titled>
            {(field) => (
              <>
                <FieldRow>
                  <Field field={field("name")} label="Name" autoComplete="off" />
                  <Field field={field("title")} label="Job title" autoComplete="off" />
                </FieldRow>
                <Picker kind="video" field={field("video")} noun="video" />
              </>
            )}
          </Rows>
        </Panel>
      )}
    </SettingsPage>
  );
}
