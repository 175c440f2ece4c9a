import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// Users' text stays text because nothing here parses markup.
const parsers = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));
const parsingAttribute = "JSXAttribute[name.name='dangerouslySetInnerHTML']";

export default defineConfig(
  { ignores: ["dist", "generated"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-restricted-properties": ["error", ...parsers],
      "no-restricted-syntax": ["error", parsingAttribute],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
);
