// Run from the repository's root, so that it covers every file.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/build/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
