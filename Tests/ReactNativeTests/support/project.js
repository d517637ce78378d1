const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const root = path.resolve(__dirname, "../../..");
const folders = [];

afterAll(() => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true });
});

/** A team's folder outside the checkout, with the package's tarball unpacked in it. */
class Project {
  constructor(files = {}) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "team (app) "));
    folders.push(this.folder);
    execFileSync(path.join(root, "scripts/pack-npm"), [this.folder]);
    this.shell("mkdir node_modules && tar -xzf unlocksim-*.tgz && mv package node_modules/unlocksim");
    this.write({ "jest.config.js": "module.exports = { setupFilesAfterEnv: ['unlocksim/jest'] }", ...files });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
      fs.writeFileSync(path.join(this.folder, name), text);
    }
  }

  shell(command, variables = {}) {
    const env = { ...process.env, FORCE_COLOR: "0", ...variables };
    const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: this.folder, env, encoding: "utf8" });
    return { status, output: stdout + stderr };
  }
}

module.exports = { Project, root };
