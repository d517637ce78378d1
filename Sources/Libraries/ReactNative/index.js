const { TestPhone } = require("./lib/testing/test-phone");

/** @type {import("./types/index").Phone} */
const phone = {
  apply: async (sentence) => TestPhone.current().apply(sentence),
  settle: async () => TestPhone.current().settle(),
  answerPromptsWith: (sentence) => TestPhone.current().answerPromptsWith(sentence),
  leavePromptsOpen: () => TestPhone.current().leavePromptsOpen(),
  reset: () => TestPhone.current().reset(),
  get promptCount() {
    return TestPhone.current().readState().promptCount;
  },
  get bootID() {
    return String(TestPhone.current().readState().now.boot);
  },
  get hasOpenPrompt() {
    return TestPhone.current().readState().promptIsOpen;
  },
};

module.exports = { phone };
