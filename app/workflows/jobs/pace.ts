import type { JobKind } from "~/domain/jobs";
import { MINUTE, now } from "~/lib/clock";
import { shop, type Shop } from "../shop";
import { handlers } from "./handlers";

const recentStarts = new WeakMap<Shop, { kind: JobKind; time: number }[]>();

function startsInLastMinute() {
  return (recentStarts.get(shop()) ?? []).filter(({ time }) => time > now() - MINUTE);
}

export function noteStart(kind: JobKind): void {
  if (handlers[kind].mostPerMinute === undefined) return;
  recentStarts.set(shop(), [...startsInLastMinute(), { kind, time: now() }]);
}

/** The kinds of job that have used up this minute's share. The others go on meanwhile. */
export function restingKinds(): JobKind[] {
  const kinds = startsInLastMinute().map(({ kind }) => kind);
  return [...new Set(kinds)].filter(
    (kind) =>
      kinds.filter((one) => one === kind).length >= (handlers[kind].mostPerMinute ?? Infinity),
  );
}
