import { getSettings } from "~/domain/settings";
import { shopLook } from "~/web/look";

/** Lets a phone install the back office. Browsers ask for it with no login, and it says nothing private. */
export function loader() {
  const { theme, icon } = shopLook();
  const { name } = getSettings("shop");
  const manifest = {
    name: `${name} back office`,
    short_name: name,
    start_url: "/admin",
    scope: "/",
    display: "standalone",
    background_color: theme.palette.ground,
    theme_color: theme.palette.ground,
    icons: [{ src: icon ?? "/app-icon.png", sizes: "192x192", type: "image/png" }],
  };
  return new Response(JSON.stringify(manifest), {
    headers: { "Content-Type": "application/manifest+json", "Cache-Control": "no-cache" },
  });
}
