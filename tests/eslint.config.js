// The paths below start at the project's root, where scripts/lint runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["tests/play/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["play/**", "export/**", "docs/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "scripts/**", "play/site/*.mjs"],
    languageOptions: { globals: globals.node },
  },
];
