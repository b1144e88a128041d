import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

// One list serves both checks. It excludes the scripts of the first release, and never grows.
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

const WRITES_HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: [...exclude, "**/.*/", "**/dist/", "benchmarks/boardgame"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...WRITES_HTML.map((property) => ({ property, message: "Use h(), so text stays text." })),
      ],
    },
  },
  { files: ["sdk/**/*.js", "service/**/*.js"], languageOptions: { globals: globals.browser } },
  { ignores: ["sdk/**", "service/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
];
