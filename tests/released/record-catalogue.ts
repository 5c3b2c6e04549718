// Makes, with the code of release 1, stock that it stranded and a repricing in its own format.
// In a checkout of it: npx vite-node --config vitest.config.ts tests/released/record-catalogue.ts FILE
import { recallBatch } from "~/domain/batches/recall";
import { saveVariantGrid } from "~/domain/catalogue/variant-grid";
import { applyRepricing } from "~/domain/repricing/apply";
import { planRepricing } from "~/domain/repricing/plan";
import { parseConfig } from "~/lib/config";
import { ruleOf } from "~/web/back-office/repricing";
import { backUp } from "~/workflows/backup/back-up";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aBatch } from "../support/batches";
import { enter, TYPED_ADDRESS } from "../support/counter";
import { aProduct, aUser } from "../support/factories";
import { tempFolder } from "../support/folders";
import { offerEveryWay } from "../support/ways-to-pay";

const DATA_DIR = tempFolder();
openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR, LOG_LEVEL: "silent" }));
offerEveryWay();
const owner = aUser({ role: "admin" });

// A batch of 10 arrives, its sizes are counted as 6 and 4, two sell, and the batch is recalled.
const oil = aProduct({ name: "Oil", sizes: ["S", "L"], stock: 0 });
const batchId = aBatch(oil, owner, { number: "B1", quantity: 10, days: 9000 });
const grid = oil.variantIds.map((id, at) => ({ id, stock: [6, 4][at] }));
saveVariantGrid(oil.id, grid, { actorId: owner.id });
enter(owner, [[oil, 2]], TYPED_ADDRESS);
recallBatch(batchId, owner.id);

const soap = aProduct({ name: "Soap", price: 500_000, salePrice: 400_000 });
const form = {
  product: soap.id,
  target: "price",
  method: "raisePercent",
  figure: 10,
  roundTo: 5000,
};
const rule = ruleOf(new URLSearchParams(form));
applyRepricing(rule, planRepricing(rule).fingerprint, owner.id);

await backUp(process.argv.at(-1));
closeShop();
