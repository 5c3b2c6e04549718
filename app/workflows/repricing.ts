import { sha256 } from "~/domain/random";
import {
  standsAt,
  startRepricing,
  startUndoing,
  undoableRepricing,
} from "~/domain/repricing/apply";
import { planOf, planProduct, productsUnder } from "~/domain/repricing/plan";
import type { RepricingRule, StoredRepricing } from "~/lib/catalogue/repricing";
import { Refusal } from "~/lib/refusal";
import { changeInBulk } from "./bulk-changes";
import { mapGivingWay } from "./give-way";

/** What a rule would do now. `fingerprint` is the same only for a plan that does the same. */
export async function planRepricing(rule: RepricingRule) {
  const planned = await mapGivingWay(productsUnder(rule), (id) => planProduct(id, rule));
  const plan = planOf(rule, planned);
  const digests = await mapGivingWay(plan.changes, (change) => sha256(JSON.stringify(change)));
  return { ...plan, fingerprint: sha256(digests.join()) };
}

/** The changes whose products have the new prices now. */
async function inEffect(changes: StoredRepricing[]): Promise<StoredRepricing[]> {
  const answers = await mapGivingWay(changes, (change) => standsAt("after", change));
  return changes.filter((_, at) => answers[at]);
}

/** Does what was previewed, or nothing. Answers with the number of products repriced. */
export function applyRepricing(rule: RepricingRule, previewed: string, actorId: number) {
  return changeInBulk(async () => {
    const { summary, changes, fingerprint } = await planRepricing(rule);
    if (fingerprint !== previewed) {
      throw new Refusal("Prices have changed since that preview, so it was not applied.", {
        kind: "conflict",
      });
    }
    if ((await inEffect(changes)).length === changes.length) {
      throw new Refusal("This would change no price");
    }
    startRepricing({ summary, changes, endsAt: rule.saleEndsAt }, actorId);
    return changes.length;
  });
}

/** Puts the old prices back, except on products whose prices have changed again since. */
export function undoRepricing(id: number, actorId: number) {
  return changeInBulk(async () => {
    const repricing = undoableRepricing(id);
    const untouched = await inEffect(repricing.changes);
    if (untouched.length === 0) {
      throw new Refusal("All of those prices have changed since. Undo the later changes first.", {
        kind: "conflict",
      });
    }
    startUndoing(repricing, untouched, actorId);
    return { restored: untouched.length, left: repricing.productCount - untouched.length };
  });
}
