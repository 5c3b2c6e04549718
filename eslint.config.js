import js from "@eslint/js";
import importPlugin from "eslint-plugin-import";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import tseslint from "typescript-eslint";

/** What each folder may import; docs/architecture.md gives the reasons. */
const layers = {
  "app/routes": ["web", "components", "workflows", "domain", "lib"],
  "app/components": ["components", "lib", "styles"],
  "app/web": ["web", "workflows", "domain", "lib", "styles"],
  "app/demo": ["demo", "workflows", "domain", "services", "db", "lib", "styles"],
  "app/workflows": ["workflows", "demo", "domain", "services", "db", "lib", "styles"],
  "app/domain": ["domain", "db", "lib"],
  "app/services": ["services", "lib"],
  "app/db": ["db", "lib"],
  "app/lib": ["lib"],
  server: ["web", "workflows", "domain", "lib"],
};

const zones = Object.entries(layers).map(([target, allowed]) => ({
  target,
  from: "app",
  except: allowed,
}));

export default tseslint.config(
  { ignores: ["build", "data", "test-results", ".cache"] },
  js.configs.recommended,
  tseslint.configs.strict,
  jsxA11y.flatConfigs.recommended,
  reactHooks.configs["recommended-latest"],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { import: importPlugin },
    settings: {
      "import/resolver": { typescript: true },
      "import/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import/cache": { lifetime: Infinity },
      "import/internal-regex": "^~/",
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "import/no-duplicates": "error",
      "import/order": [
        "error",
        {
          groups: ["builtin", "external", "internal", "parent", ["sibling", "index"]],
          alphabetize: { order: "asc" },
        },
      ],
    },
  },
  {
    files: ["{app,server}/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // A Drizzle write without `.run()` is a thenable that silently does nothing.
      "@typescript-eslint/no-floating-promises": ["error", { checkThenables: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      // The rule finds the same cycles without its graph pass, in half the time.
      "import/no-cycle": ["error", { ignoreExternal: true, disableScc: true }],
      "import/no-restricted-paths": ["error", { zones }],
    },
  },
  {
    files: ["app/{db,demo,domain,lib,services,workflows}/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["@remix-run/*"] }] },
  },
  {
    files: ["app/domain/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: ":function[async=true]",
          message: "A transaction cannot span an await: wait in a workflow instead.",
        },
      ],
    },
  },
);
