import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE_COMMANDS } from "./commands/cataloguing";
import { checkCatalogue, startModel } from "./invariants/catalogue";
import { inFreshWorld, perform, stepsOf } from "./world";

const numRuns = Number(process.env.MODEL_RUNS ?? 40);
const seed = Number(process.env.MODEL_SEED ?? 1);

test(
  "however the catalogue is edited, units, batches and prices stay true",
  { timeout: numRuns * 5000 },
  async () => {
    const reached = new Set();
    const property = fc.asyncProperty(stepsOf(CATALOGUE_COMMANDS, 70), (steps) =>
      inFreshWorld(async (world) => {
        const model = startModel(world);
        for (const { command, ...choices } of steps) {
          await perform(async () => {
            const outcome = await CATALOGUE_COMMANDS[command].run(model, choices);
            if (outcome) reached.add(outcome);
          });
          checkCatalogue(model);
        }
      }),
    );
    await fc.assert(property, { seed, numRuns, endOnFailure: numRuns > 100 });

    expect([...reached]).toEqual(
      expect.arrayContaining([
        "renamed",
        "option added",
        "option removed",
        "split",
        "merged",
        "stale save",
        "clash",
        "imported",
        "overlap",
        "sold",
        "placed",
      ]),
    );
  },
);
