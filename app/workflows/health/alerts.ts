import { transaction } from "~/db/connection";
import { writeFact, readFact } from "~/domain/installation";
import { countStaleOrders } from "~/domain/orders/placing/stale";
import { queueOwnerMail } from "~/domain/outbox";
import { DAY, now } from "~/lib/clock";
import type { MailTopic } from "~/lib/mail";
import { mailOwnerAtOnce } from "../mail/send";
import { shop } from "../shop";
import { unlessDiskIsFull } from "./disk";
import { currentTroubles } from "./troubles";

/** Mails the owner, unless she has been told of every one of these subjects within a day. */
async function tellOnceADay(subjects: string[], topic: MailTopic): Promise<void> {
  const { unsaved } = shop();
  const told = { ...JSON.parse(readFact("owner-told") ?? "{}"), ...unsaved.ownerTold };
  if (subjects.every((subject) => now() - (told[subject] ?? 0) < DAY)) return;

  for (const subject of subjects) told[subject] = now();
  const isQueued = unlessDiskIsFull(() =>
    transaction(() => {
      writeFact("owner-told", JSON.stringify(told));
      queueOwnerMail(topic);
    }),
  );
  // The outbox is on the disk that she needs to hear about.
  if (isQueued || (await mailOwnerAtOnce(topic))) unsaved.ownerTold = told;
}

export async function alertOwner(): Promise<void> {
  const troubles = currentTroubles().map(({ name, detail }) => ({ name, detail }));
  const names = troubles.map(({ name }) => name);
  await tellOnceADay(names, { kind: "trouble-alert", troubles });

  const count = countStaleOrders();
  if (count > 0) await tellOnceADay(["stale-orders"], { kind: "stale-orders-alert", count });
}
