import { readdirSync, readFileSync } from "node:fs";

/** The browser's copy of the manifest: importing the server's would open a shop. */
function readManifest() {
  const name = readdirSync("build/client/assets").find((file) => /^manifest-.*\.js$/.test(file));
  const script = readFileSync(`build/client/assets/${name}`, "utf8");
  return JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
}

/** Every route with its whole `pattern`, read from the build so that none can be forgotten. */
export function builtRoutes() {
  const { routes } = readManifest();
  const pathOf = (route) => (route ? `${pathOf(routes[route.parentId])}/${route.path ?? ""}` : "");
  return Object.values(routes).map((route) => ({
    ...route,
    pattern: pathOf(route)
      .replace(/\/+/g, "/")
      .replace(/(.)\/$/, "$1"),
  }));
}
