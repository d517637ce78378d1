const fs = require("node:fs");
const path = require("node:path");
const { Project, root } = require("./support/project");

const manual = fs.readFileSync(path.join(root, "docs/react-native.md"), "utf8");
const [manualsConfig, manualsTest] = [...manual.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]);
const imports = 'const SecureStore = require("expo-secure-store"); const { phone } = require("unlocksim");\n';

test("the tarball installs offline, and the manual's test passes until its protection is taken out", () => {
  const project = new Project({ "jest.config.js": manualsConfig, "token.test.js": manualsTest, "package.json": "{}" });
  expect(project.shell("rm -r node_modules && npm install --offline --save-dev ./unlocksim-*.tgz").status).toBe(0);
  expect(project.shell("jest", { NODE_PATH: "" })).toMatchObject({ status: 0 });

  project.write({ "token.test.js": manualsTest.replace("requireAuthentication: true", "") });
  const { status, output } = project.shell("jest", { NODE_PATH: "" });
  expect(status).toBe(1);
  const shown = /```text\n(.*?)```/s.exec(manual)[1].split("\n");
  for (const line of shown.filter((text) => text !== "…")) expect(output).toContain(line);
});

test.each([
  ["missing", undefined, 'The program "./program" cannot be started (ENOENT).'],
  ["older", "echo unlocksim 1.1.0", 'The program "./program" is unlocksim 1.1.0, and this package is'],
  ["something else", "echo hello", 'The program "./program" is not unlocksim.'],
])("a program that is %s gives one error with the remedy", (_kind, script, cause) => {
  const project = new Project({ "two.test.js": 'test("one", () => {}); test("two", () => {});' });
  if (script) project.shell(`printf '#!/bin/sh\\n${script}' >program && chmod +x program`);

  const { status, output } = project.shell("jest", { UNLOCKSIM: "./program" });
  expect(status).toBe(1);
  expect(output.split(cause)).toHaveLength(2);
  expect(output).toContain("or set UNLOCKSIM to the program's path.");
});

describe("no phone outlives Jest", () => {
  const noting = `#!/bin/sh\n[ "$1" = phone ] && echo $$ >>phones\nexec "${process.env.UNLOCKSIM}" "$@"`;

  async function phonesLeft(project) {
    const ids = fs.readFileSync(path.join(project.folder, "phones"), "utf8").trim().split("\n");
    const isRunning = (id) => /^[^Z]/.test(project.shell(`ps -o stat= -p ${id}`).output);
    for (let tries = 0; tries < 100 && ids.some(isRunning); tries++) await new Promise((wake) => setTimeout(wake, 50));
    return { started: ids.length, running: ids.filter(isRunning).length };
  }

  test("when files run in parallel, each on a phone of its own", async () => {
    const file = (name) => `${imports} test("own", async () => {
      expect(await SecureStore.getItemAsync("name")).toBeNull();
      await SecureStore.setItemAsync("name", "${name}");
      await new Promise((wake) => setTimeout(wake, 100));
      expect(await SecureStore.getItemAsync("name")).toBe("${name}");
    });`;
    const project = new Project({ program: noting, "a.test.js": file("a"), "b.test.js": file("b") });

    const run = project.shell("chmod +x program && jest --no-cache --maxWorkers=2", { UNLOCKSIM: "./program" });
    expect(run).toMatchObject({ status: 0 });
    expect(await phonesLeft(project)).toEqual({ started: 2, running: 0 });
  });

  test("when Jest is killed", async () => {
    const project = new Project({ program: noting, "a.test.js": 'test("dies", () => process.kill(process.pid, 9));' });

    expect(project.shell("chmod +x program && jest", { UNLOCKSIM: "./program" }).status).toBe(137);
    expect(await phonesLeft(project)).toEqual({ started: 1, running: 0 });
  });
});

test("a test that proved nothing is red", () => {
  const project = new Project({
    "app.js": 'exports.run = () => { try { require("react-native-keychain").requestSharedWebCredentials() } catch {} }',
    "doubts.test.js": `${imports}
      test("swallowed", () => require("./app").run());
      test("not awaited", () => { phone.apply("the stranger enrolls"); });
      test("sound", async () => expect(await SecureStore.getItemAsync("token")).toBeNull());
      describe("set up once", () => {
        beforeAll(() => phone.answerPromptsWith("the stranger is scanned"));
        test("too early", () => {});
      });
      test("full", () => require("unlocksim/async-storage").setItem("key", "x".repeat(8 << 20)).catch(() => {}));`,
    "concurrent.test.js": `${imports} test.concurrent("concurrent", () => phone.apply("the stranger enrolls"));`,
  });

  const { testResults } = JSON.parse(project.shell("jest --json 2>/dev/null").output);
  const tests = testResults.flatMap((file) => file.assertionResults);
  expect(Object.fromEntries(tests.map(({ title, failureMessages }) => [title, failureMessages[0]]))).toEqual({
    swallowed: expect.stringMatching(/not judged.*requestSharedWebCredentials/),
    "not awaited": expect.stringContaining("Put await before it."),
    sound: undefined,
    "too early": expect.stringContaining("Use it in beforeEach"),
    full: expect.stringContaining("container is full"),
    concurrent: expect.stringContaining("not concurrent"),
  });
});

test("a module that a test loads keeps its listener and its timer, until the modules are reset", () => {
  const project = new Project({
    "lock.js": `const heard = (exports.heard = []);
      require("react-native").AppState.addEventListener("change", (state) => state === "background" && heard.push("left"));
      setInterval(() => heard.push("tick"), 60_000).unref();`,
    "a.test.js": `${imports}
      let first;
      async function heardBy(lock) {
        for (const step of ["1 minute passes", "the user leaves the app"]) await phone.apply(step);
        return lock.heard.splice(0);
      }
      test("loads", async () => expect(await heardBy((first = require("./lock")))).toEqual(["tick", "left"]));
      test("is silent once its process has ended", async () => {
        for (const step of ["the app is force-quit", "the user opens the app"]) await phone.apply(step);
        expect(await heardBy(first)).toEqual([]);
      });
      test("uses again", async () => expect(await heardBy(require("./lock"))).toEqual(["tick", "left"]));
      describe("after a reset", () => {
        beforeEach(() => jest.resetModules());
        test("the new one hears", async () => {
          expect(await heardBy(require("./lock"))).toEqual(["tick", "left"]);
          expect(first.heard).toEqual([]);
        });
      });`,
  });

  expect(project.shell("jest")).toMatchObject({ status: 0, output: expect.stringContaining("4 passed") });
});

describe("in a project with", () => {
  const followsPhone = `${imports} test("AppState", async () => {
    const { AppState, View } = require("react-native");
    await phone.apply("the user leaves the app");
    expect([AppState.currentState, View]).toEqual(["background", "theirs"]);
  });`;

  test.each([
    [
      "React Native's own files",
      {
        "node_modules/react-native/Libraries/AppState/AppState.js": "exports.default = {};",
        "node_modules/react-native/index.js": `module.exports = {
          View: "theirs",
          get AppState() { return require("./Libraries/AppState/AppState").default; },
        };`,
      },
    ],
    ["a manual mock of it", { "__mocks__/react-native.js": 'module.exports = { View: "theirs", AppState: {} };' }],
  ])("%s, only AppState is replaced", (_name, files) => {
    expect(new Project({ ...files, "a.test.js": followsPhone }).shell("jest")).toMatchObject({ status: 0 });
  });

  test("timers that an earlier setup file has faked, their date stays", () => {
    const project = new Project({
      "jest.config.js": manualsConfig.replace("[", '["./fake.js", '),
      "fake.js": "jest.useFakeTimers({ now: 5000 });",
      "a.test.js": 'test("date", () => expect(Date.now()).toBe(5000));',
    });

    expect(project.shell("jest")).toMatchObject({ status: 0 });
  });

  test("fake timers in its configuration, both kinds of timer follow the phone", () => {
    const project = new Project({
      "jest.config.js": manualsConfig.replace("};", "fakeTimers: { enableGlobally: true } };"),
      "a.test.js": `${imports} test.each([() => {}, () => jest.useRealTimers()])("timers", async (choose) => {
        choose();
        const timer = jest.fn();
        setTimeout(timer, 60000);
        await phone.apply("1 minute passes");
        expect(timer).toHaveBeenCalledTimes(1);
      });`,
    });

    expect(project.shell("jest")).toMatchObject({ status: 0 });
  });

  test.each([
    ["export enum ACCESSIBLE {}", "-128"],
    ["export enum ERROR_CODE {}", "E_AUTH_CANCELED"],
  ])("a react-native-keychain that has %s, a cancel is %s", (enums, code) => {
    const project = new Project({
      "node_modules/react-native-keychain/index.js": 'throw new Error("This needs a device.");',
      "node_modules/react-native-keychain/src/enums.ts": enums,
      "node_modules/react-native-keychain/package.json": '{ "version": "10.0.0" }',
      "a.test.js": `${imports} test("code", async () => {
        const Keychain = require("react-native-keychain");
        await Keychain.setGenericPassword("me", "secret", { accessControl: "BiometryAny" });
        phone.answerPromptsWith("the prompt is canceled");
        await expect(Keychain.getGenericPassword()).rejects.toMatchObject({ code: "${code}" });
        expect(() => Keychain.getGenericPassword("service")).toThrow("Since version 10");
      });`,
    });

    expect(project.shell("jest")).toMatchObject({ status: 0 });
  });

  test("no Jest, the modules load as ES modules and the process ends by itself", () => {
    const project = new Project({
      "plain.mjs": `import { phone } from "unlocksim";
        import { getItemAsync, setItemAsync } from "unlocksim/expo-secure-store";
        import { AppState } from "unlocksim/app-state";
        await setItemAsync("token", "secret", { requireAuthentication: true });
        console.log(await getItemAsync("token"), phone.promptCount, AppState.currentState);`,
    });

    expect(project.shell("node plain.mjs")).toEqual({ status: 0, output: "secret 1 inactive\n" });
  });
});
