import { rmSync } from "node:fs";
import fc from "fast-check";
import { vi } from "vitest";
import { db } from "~/db/connection";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { saveZone } from "~/domain/pricing/zones";
import { addRider } from "~/domain/riders";
import { HOUR } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { Refusal } from "~/lib/refusal";
import { runDueJobs } from "~/workflows/jobs/loop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aCode, aProduct, aUser, naira } from "../../support/factories";
import { startGateway } from "../../support/gateway";
import { ADDRESS } from "../../support/samples";
import { emptyDataFolder, letTimePass } from "../../support/shop";
import { offerEveryWay } from "../../support/ways-to-pay";

const OPENING_STOCK = 6;

/** A choice among things that exist only once the run is under way. */
export const choice = fc.nat(3);

/** Counts back from the newest, so that commands meet on the same few things. */
export const pick = (things, index) => things.at(-1 - (index % things.length));

export const rows = (query, ...values) => db.$client.prepare(query).all(...values);

/** Random runs of these commands, each step with the choices that its command takes. */
export function stepsOf(commands, maxLength) {
  const step = fc.oneof(
    ...Object.entries(commands).map(([name, { weight = 1, takes }]) => ({
      weight,
      arbitrary: fc.record({ command: fc.constant(name), ...takes }),
    })),
  );
  return fc.array(step, { maxLength, size: "max" });
}

/** Scarce stock, odd prices and tight limits, so that the hard cases come up often. */
function furnish() {
  const products = [
    aProduct({ price: 333_333, stock: OPENING_STOCK, sizes: ["S", "L"] }),
    aProduct({ price: 499_901, stock: OPENING_STOCK }),
  ];
  aCode({ code: "TWICE", percent: 15, totalLimit: 2 });
  aCode({ code: "EACH", amount: 100_001, customerLimit: 1 });
  setAutomaticDiscount({ percent: 7.5, minimum: naira(9000) });
  saveZone({
    name: "Near",
    states: [ADDRESS.state],
    areas: [],
    fee: 150_050,
    freeAbove: naira(10_000),
    days: 2,
    pickup: false,
  });
  offerEveryWay({ paystackTransfer: true });

  return {
    riderIds: ["Sample rider 1", "Sample rider 2"].map((name) => addRider({ name }).id),
    customers: [aUser(), aUser(), aUser()],
    variantIds: products.flatMap((product) => product.variantIds),
    /** The model: each count as the owner's own edits leave it, and each payment page opened. */
    supplied: new Map(products.map((product) => [product.stockItemId, OPENING_STOCK])),
    references: [],
    products,
    owner: aUser({ role: "admin" }),
    staff: aUser({ role: "staff" }),
    /** Each batch and the margin as the owner left them, and the ledger as far as it has been read. */
    batches: [],
    marginDays: 0,
    seen: {
      lastMovement: 0,
      shelf: new Map(),
      out: new Map(),
      sent: new Map(),
      outcomes: new Set(),
    },
    /** By payment id: the transfers that were confirmed, and the cash that riders still carry. */
    statement: new Map(),
    pockets: new Map(),
    posSlips: new Map(),
    creditPaidOut: 0,
    junior: aUser({ role: "staff" }),
  };
}

export async function inFreshWorld(play) {
  const gateway = await startGateway();
  const dataDir = emptyDataFolder();
  openShop(
    parseConfig({
      SHOP_URL: "http://127.0.0.1:3000",
      DATA_DIR: dataDir,
      LOG_LEVEL: "silent",
      ...gateway.env,
    }),
  );
  // Crashes are the chaos run's subject. Here, waiting for the disk would only cost runs.
  db.$client.pragma("synchronous = OFF");
  vi.setSystemTime("2027-01-04T09:00:00Z");
  try {
    await play({ gateway, ...furnish() });
  } finally {
    vi.useRealTimers();
    closeShop();
    gateway.stop();
    rmSync(dataDir, { recursive: true });
  }
}

/** The shop may say no to any command. Any other error is a fault. */
export async function perform(command) {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export async function withFault({ gateway }, fault, work) {
  gateway.fault = fault;
  try {
    await work();
  } finally {
    gateway.fault = undefined;
  }
}

/** Paystack finishes its refunds, no more webhooks arrive, and the jobs get time to catch up. */
export async function settleDown({ gateway }) {
  const open = gateway.books.refunds
    .all()
    .filter(({ status }) => !["processed", "failed"].includes(status));
  for (const refund of open) await gateway.moveRefund(refund, "processed");
  for (let round = 0; round < 2; round += 1) {
    letTimePass(6 * HOUR);
    await runDueJobs();
  }
}

export function outcomesIn() {
  return rows(`
    SELECT status AS outcome FROM orders UNION SELECT problem FROM payments
    UNION SELECT 'refund ' || status FROM refunds UNION SELECT reason FROM stock_movements
    UNION SELECT method || ' ' || status FROM payments UNION SELECT message FROM order_events
    UNION SELECT 'handed over' FROM payments WHERE handed_over_at NOT NULL
    UNION SELECT 'refund by hand' FROM refunds WHERE by_hand
    UNION SELECT 'credit ' || reason FROM store_credit
  `).map(({ outcome }) => outcome);
}
