/** The iPhone that the device's modules reach in a test. It has Face ID, is unlocked, and knows the owner. */
export interface Phone {
  /**
   * Takes a step, such as `the stranger enrolls`, and waits until the app has dealt with it.
   * One that is unknown or not possible is rejected, and changes nothing.
   */
  apply(sentence: string): Promise<void>;
  /** Waits until the app is at rest: its calls are answered, it has heard every event, and React has rendered. */
  settle(): Promise<void>;
  /**
   * Each prompt is answered with this step until it ends, and canceled once the step is not possible.
   * The default is `the owner is scanned`.
   */
  answerPromptsWith(sentence: string): void;
  /** Prompts now wait for `apply`, so that a test can act while one is open. */
  leavePromptsOpen(): void;
  /** Puts a fresh phone in this one's place. `unlocksim/jest` does so before each test. */
  reset(): void;
  /** How many prompts have opened. */
  readonly promptCount: number;
  readonly hasOpenPrompt: boolean;
  /** It differs after each restart, for the mock of a native module that tells of one. */
  readonly bootID: string;
}

export const phone: Phone;
