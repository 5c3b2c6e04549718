import type { JobKind } from "~/domain/jobs";
import { MINUTE, now } from "~/lib/clock";
import { shop, type Shop } from "../shop";
import { handlers } from "./handlers";

interface Pace {
  recentStarts: number[];
  restsUntil: number;
}

const paces = new WeakMap<Shop, Partial<Record<JobKind, Pace>>>();

function paceOf(kind: JobKind): Pace {
  const ofShop = paces.get(shop()) ?? {};
  paces.set(shop(), ofShop);
  const pace = (ofShop[kind] ??= { recentStarts: [], restsUntil: 0 });
  pace.recentStarts = pace.recentStarts.filter((time) => time > now() - MINUTE);
  return pace;
}

export function noteStart(kind: JobKind): void {
  if (handlers[kind].mostPerMinute) paceOf(kind).recentStarts.push(now());
}

export function noteFailure(kind: JobKind): void {
  paceOf(kind).restsUntil = now() + (handlers[kind].restAfterFailure ?? 0);
}

/** False while a kind rests, or has used up this minute's share. The others go on meanwhile. */
export function mayStart(kind: JobKind): boolean {
  const { recentStarts, restsUntil } = paceOf(kind);
  return now() >= restsUntil && recentStarts.length < (handlers[kind].mostPerMinute ?? Infinity);
}
