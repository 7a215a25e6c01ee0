import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    plugins: { stylistic },
    rules: {
      "stylistic/max-len": ["error", 130],
      eqeqeq: "error",
      "prefer-const": "error",
      "no-shadow": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  { files: ["internal/page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["klondike-wasm/package/**"],
    languageOptions: { globals: { ...globals.browser, Go: "readonly", klondikeAsk: "readonly" } },
  },
  { files: ["**/test/**"], languageOptions: { globals: globals.node } },
];
