import { transaction } from "~/db/connection";
import { note, recall } from "~/domain/installation";
import { countStaleOrders } from "~/domain/orders/placing/stale";
import { queueOwnerMail } from "~/domain/outbox";
import { DAY, now } from "~/lib/clock";
import type { Letter } from "~/lib/letters";
import { mailOwnerAtOnce } from "../mail/send";
import { shop } from "../shop";
import { unlessDiskIsFull } from "./disk";
import { currentTroubles } from "./troubles";

/** Mails the owner, unless she has been told of every one of these subjects within a day. */
async function tellOnceADay(subjects: string[], letter: Letter): Promise<void> {
  const { unsaved } = shop();
  const told = { ...JSON.parse(recall("owner-told") ?? "{}"), ...unsaved.ownerTold };
  if (subjects.every((subject) => now() - (told[subject] ?? 0) < DAY)) return;

  for (const subject of subjects) told[subject] = now();
  const isQueued = unlessDiskIsFull(() =>
    transaction(() => {
      note("owner-told", JSON.stringify(told));
      queueOwnerMail(letter);
    }),
  );
  // The outbox is on the disk that she needs to hear about.
  if (isQueued || (await mailOwnerAtOnce(letter))) unsaved.ownerTold = told;
}

export async function alertOwner(): Promise<void> {
  const troubles = currentTroubles().map(({ name, detail }) => ({ name, detail }));
  const names = troubles.map(({ name }) => name);
  await tellOnceADay(names, { kind: "trouble-alert", troubles });

  const count = countStaleOrders();
  if (count > 0) await tellOnceADay(["stale-orders"], { kind: "stale-orders-alert", count });
}
