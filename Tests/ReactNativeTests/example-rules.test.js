const fs = require("node:fs");
const path = require("node:path");
const { Project, root } = require("./support/project");

const example = path.join(root, "Sources/Libraries/ReactNativeExample");

test.each([
  ["revocation:", "keychain-service.ts", "requireAuthentication: true", "requireAuthentication: false"],
  ["lockout:", "unlock-policy.ts", "failedAttempts >= maxAttempts", "false"],
  ["timeout:", "unlock-policy.ts", "idle > inactivityTimeoutMs", "false"],
  ["restart:", "unlock-policy.ts", "now.bootID !== lastActivity.bootID", "false"],
  ["setting the clock back", "unlock-policy.ts", "now.uptime - lastActivity.uptime", "0"],
  ["a reinstall", "unlock-policy.ts", "(await AsyncStorage.getItem(installKey)) === null", "false"],
  ["a canceled prompt", "unlock-orchestrator.ts", "await saveRecord(record)", "{}"],
  ["the owner gets back in", "app-lock.ts", 'appState === "background"', "false"],
  ["a denied permission", "biometric-service.ts", "await LocalAuthentication.hasHardwareAsync()", "true"],
])("the example's test %j fails without its rule", (name, file, rule, replacement) => {
  const project = new Project();
  fs.cpSync(example, project.folder, { recursive: true });
  const source = fs.readFileSync(path.join(example, file), "utf8");
  expect(source).toContain(rule);
  project.write({ [file]: source.replace(rule, replacement) });

  const { output } = project.shell(
    "esbuild *.test.ts --bundle --platform=node --packages=external --outfile=a.test.js --log-level=error" +
      ` && jest a.test.js --transform '{}' --testNamePattern '^${name}'`,
  );
  expect(output).toContain("expect(received)");
  expect(output).toMatch(/Tests: +1 failed, \d+ skipped, \d+ total/);
});
