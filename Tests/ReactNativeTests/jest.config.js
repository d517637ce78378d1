module.exports = {
  rootDir: "../..",
  roots: ["<rootDir>/Tests/ReactNativeTests", "<rootDir>/Sources/Libraries/ReactNativeExample"],
  setupFilesAfterEnv: ["unlocksim/jest"],
  transform: { "\\.ts$": "<rootDir>/Tests/ReactNativeTests/support/typescript.js" },
  testTimeout: 120_000,
  maxWorkers: 2,
};
