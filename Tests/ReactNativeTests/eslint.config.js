const js = require("@eslint/js");
const globals = require("globals");

const inJest = ["Tests/ReactNativeTests/**/*.js", "**/*.test.js", "Sources/Libraries/ReactNative/jest.js"];

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["Sources/Tools/PageAssets/*.js"], languageOptions: { globals: globals.browser } },
  {
    ignores: ["Sources/Tools/PageAssets/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: inJest, languageOptions: { globals: globals.jest } },
];
