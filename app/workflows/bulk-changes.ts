import pLimit from "p-limit";
import { writeInBulk } from "~/db/wal";
import { takeBulkStep, type BulkStep } from "~/domain/bulk-steps";
import { changeProducts } from "~/domain/catalogue/editing/bulk";
import { recordEvent } from "~/domain/orders/records";
import { queueMail } from "~/domain/outbox";
import { setPrices } from "~/domain/repricing/apply";
import { giveWay } from "./give-way";

const inTurn = pLimit(1);

function doStep(step: BulkStep): void {
  switch (step.action) {
    case "change-products":
      return changeProducts(step.ids, step.change);
    case "set-prices":
      return setPrices(step.changes, step.side);
    case "note-on-orders":
      return step.orderIds.forEach((id) => recordEvent(id, step.message, step.actorId));
    case "mail":
      return step.recipients.forEach((recipient) => queueMail(recipient, step.topic));
  }
}

export async function finishBulkSteps(): Promise<void> {
  do await giveWay();
  while (await writeInBulk(() => takeBulkStep(doStep)));
}

/** Makes a change that stores bulk steps, and answers when they are done. No two overlap. */
export function changeInBulk<Result>(change: () => Result | Promise<Result>): Promise<Result> {
  return inTurn(async () => {
    await finishBulkSteps();
    const result = await change();
    await finishBulkSteps();
    return result;
  });
}
