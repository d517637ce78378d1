/** One part of a guest's screen. The functions below make them. */
export interface Element {
  readonly type: string;
  readonly action?: () => unknown;
  readonly submit?: (text: string) => unknown;
  readonly [property: string]: unknown;
}

/** How the sentences and the review find a button. */
export type Role = "enable" | "disable" | "unlock" | "use-password" | "lock" | "sign-out";

/** What stands between a team's unlock code and the phone. */
export interface Adapter {
  title: string;
  /** What is on screen now, for code with no hooks. It is asked for at the end of every turn. */
  screen?(): Element[];
  /** The links that the app takes, for a review to try. */
  links?: string[];
  /** The user has opened a link, or tapped a notification that has one. */
  open?(link: string): void;
}

export function start(adapter: Adapter): void;

/** A React hook. These are on screen for as long as the component is mounted. */
export function useScreen(elements: Element[]): void;

/** A private text, such as a balance, counts as the vault's contents. */
export function text(text: string, options?: { isPrivate?: boolean }): Element;
export function button(label: string, action: () => unknown, role?: Role): Element;
export function field(label: string, submit: (text: string) => unknown, options?: { isSecure?: boolean }): Element;
/** For the account's password. */
export function passwordField(label: string, submit: (text: string) => unknown): Element;
/** For the app's own PIN: to choose it, to confirm it and to unlock. */
export function pinField(label: string, submit: (text: string) => unknown, options?: { digits?: number }): Element;
/** For what an app with no account keeps, such as a note. */
export function secretField(label: string, submit: (text: string) => unknown): Element;
/**
 * Stands in for what an app keeps in its own files, such as notes or photos. The owner enters it once, and it is a
 * private text from then on. A reinstall removes it, and a backup brings it back.
 */
export function ownersData(): Element;

/** Shows a notification. A tap on it opens the link, if it has one. */
export function postNotification(text: string, link?: string): void;

/** It differs after each restart, for what stands in for a native module that tells of one. */
export function bootID(): string;

/** The owner's account, which stands in for the team's own server. */
export const account: {
  /**
   * Gives the secret. The vault counts as open while the screen shows it.
   * A failure has the `code` `wrong`, `offline`, `throttled` or `blocked`.
   */
  signIn(password: string): Promise<string>;
  /** Since this install's last sign-in. */
  status(): Promise<"ok" | "password-changed" | "blocked" | "offline">;
};
