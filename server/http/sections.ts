import { createRequestHandler, type RequestHandler, type ServerBuild } from "@remix-run/node";

/** The first part of a route's path, or "" when it has none that is fixed. */
function sectionOf(build: ServerBuild, id: string | undefined): string {
  const route = id === undefined ? undefined : build.routes[id];
  if (!route) return "";
  const [first = ""] = route.path?.split("/") ?? [];
  return sectionOf(build, route.parentId) || (/[:*?]/.test(first) ? "" : first);
}

function narrowedTo(section: string, build: ServerBuild): ServerBuild {
  const keep = <Route>(routes: Record<string, Route>) =>
    Object.fromEntries(
      Object.entries(routes).filter(([id]) => ["", section].includes(sectionOf(build, id))),
    );
  return {
    ...build,
    routes: keep(build.routes),
    assets: { ...build.assets, routes: keep(build.assets.routes) },
  };
}

/**
 * Remix ranks and compiles every route two or three times for each request. Giving /product a
 * handler that knows only the routes that could match it answers the same, in far less time.
 */
export function handlersBySection(build: ServerBuild): (path: string) => RequestHandler {
  const whole = createRequestHandler(build, "production");
  const sections = new Set(Object.keys(build.routes).map((id) => sectionOf(build, id)));
  const handlers = new Map(
    [...sections].map((name) => [
      name,
      createRequestHandler(narrowedTo(name, build), "production"),
    ]),
  );
  return (path) => handlers.get(path.split("/")[1] ?? "") ?? whole;
}
