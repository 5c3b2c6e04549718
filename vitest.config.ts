import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isModel = ({ moduleId }: TestSpecification) => Number(moduleId.includes("/model"));

/** Vitest starts with the largest files. The models are small and slow, and would finish alone. */
class ModelsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => isModel(b) - isModel(a));
  }
}

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  esbuild: { jsx: "automatic" },
  test: {
    // Vitest would leave one of two cores idle.
    maxWorkers: "100%",
    sequence: { sequencer: ModelsFirst },
    testTimeout: 60_000,
    hookTimeout: 90_000,
    projects: [
      {
        extends: true,
        test: {
          name: "server",
          include: ["tests/{unit,shop,http}/**/*.test.ts"],
          // Every test opens a shop of its own, so files can share loaded modules.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "components",
          include: ["tests/components/**/*.test.tsx"],
          environment: "jsdom",
          setupFiles: ["tests/support/dom.ts"],
        },
      },
    ],
  },
});
