const fs = require("node:fs");
const path = require("node:path");

const name = "react-native-keychain";

/**
 * What sets the team's release of the package apart. With none installed, it is the newest source with the older forms.
 * @returns {{ hasErrorCodes: boolean, takesNames: boolean }}
 */
function readRelease() {
  const folder = (require.resolve.paths(name) ?? []).map((modules) => path.join(modules, name)).find(fs.existsSync);
  if (!folder) return { hasErrorCodes: true, takesNames: true };
  const { version } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  // The codes got their names after release 10.0.0, under the same version.
  const enums = path.join(folder, "src/enums.ts");
  const hasErrorCodes = fs.existsSync(enums) && fs.readFileSync(enums, "utf8").includes("ERROR_CODE");
  return { hasErrorCodes, takesNames: Number.parseInt(version, 10) < 10 };
}

module.exports = { release: readRelease() };
