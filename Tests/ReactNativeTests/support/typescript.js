const { execFileSync } = require("node:child_process");

// A team's Babel would do this.
exports.process = (input, file) => {
  const options = ["--loader=ts", "--format=cjs", "--target=node18", "--sourcemap=inline", `--sourcefile=${file}`];
  return { code: execFileSync("esbuild", options, { input, encoding: "utf8" }) };
};
