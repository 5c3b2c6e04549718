import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Picker } from "~/components/admin/media/picker";
import { Panel } from "~/components/admin/page";
import { Rows } from "~/components/admin/rows";
import { SettingsPage } from "~/components/admin/settings-page";
import { uploadedVideo } from "~/domain/media";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { videosSchema } from "~/lib/schemas/settings";
import { VIDEO_ADVICE } from "~/lib/uploads";
import { saveSection } from "~/web/back-office/settings";
import { requirePermission } from "~/web/guards";
import { askBeforeReplacing, markOfLists } from "~/web/stale-forms";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const { videos } = getSettings("hero");
  return { videos: videos.map((video) => ({ video })), opened: markOfLists(videos) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const clashes = (form: FormData) => askBeforeReplacing(form, getSettings("hero").videos);
  return saveSection(request, "hero", videosSchema, clashes, ({ videos }) => ({
    videos: videos.map(({ video }) => uploadedVideo(video)),
  }));
}

export const meta = pageTitle("Videos");

export default function Videos() {
  const { videos, opened } = useLoaderData<typeof loader>();
  return (
    <SettingsPage
      screen="Content"
      intro={`These play one after another from the home page’s banner. ${VIDEO_ADVICE}`}
      values={{ videos, opened }}
    >
      {(list) => (
        <Panel>
          <Rows field={list} name="videos" noun="Video" stored={videos.length} blank={1}>
            {(field, number) => (
              <Picker kind="video" field={field("video")} noun={`Video ${number}`} />
            )}
          </Rows>
        </Panel>
      )}
    </SettingsPage>
  );
}
