import { currentTroubles } from "~/workflows/health/troubles";

/** For an uptime monitor. Anyone can ask, so what is wrong is left to the dashboard. */
export function loader() {
  const isWell = currentTroubles().length === 0;
  return Response.json(
    { status: isWell ? "ok" : "trouble" },
    { status: isWell ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
