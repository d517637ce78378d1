import type { AppStateStatus } from "react-native";
import { UnlockError } from "./unlock-error";
import type { UnlockOrchestrator } from "./unlock-orchestrator";

export interface LockStatus {
  state: "LOCKED" | "PROMPTING_BIOMETRIC" | "UNLOCKED" | "REQUIRE_PASSWORD" | "REVOKED";
  /** It is there only while the state is UNLOCKED. */
  secret?: string;
  enabled: boolean;
  failedAttempts: number;
  /** The screen must be blank, since the app switcher may show it. */
  isCovered: boolean;
  error?: UnlockError;
}

/** PD-107's states of the lock, as the app comes and goes. */
export class AppLock {
  status: LockStatus = { state: "LOCKED", enabled: false, failedAttempts: 0, isCovered: true };
  private readonly observers: Set<() => void> = new Set();
  /** An unlock that began before the app last left opens nothing. */
  private departures: number = 0;
  private wasAway: boolean = true;

  constructor(private readonly orchestrator: UnlockOrchestrator) {}

  readonly subscribe = (observer: () => void): (() => void) => {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  };

  /** The app's own prompt makes it inactive too, so only the background locks it. */
  readonly follow = (appState: AppStateStatus): void => {
    this.update({ isCovered: appState !== "active" });
    if (appState === "background") this.lock();
    if (appState === "active" && this.wasAway) {
      this.wasAway = false;
      this.unlockWithBiometric();
    }
  };

  readonly unlockWithBiometric = (): Promise<void> =>
    this.unlock(() => {
      this.update({ state: "PROMPTING_BIOMETRIC" });
      return this.orchestrator.unlockWithBiometric();
    });

  readonly unlockWithPassword = (password: string): Promise<void> =>
    this.unlock(() => this.orchestrator.unlockWithPassword(password));

  readonly enable = async (password: string): Promise<void> => {
    await this.attempt(() => this.orchestrator.enableBiometricWithPassword(password));
    await this.refresh();
  };

  readonly disable = async (): Promise<void> => {
    await this.attempt(() => this.orchestrator.disableBiometric());
    await this.refresh();
  };

  readonly resetError = (): void => this.update({ error: undefined });

  private lock(): void {
    if (this.status.state === "UNLOCKED") this.attempt(() => this.orchestrator.noteActivity());
    this.departures += 1;
    this.wasAway = true;
    this.update({ state: "LOCKED", secret: undefined });
  }

  private async unlock(obtainSecret: () => Promise<string | undefined>): Promise<void> {
    const departures = this.departures;
    const secret = await this.attempt(obtainSecret);
    const mayScan = await this.refresh();
    if (departures !== this.departures) return;
    if (secret !== undefined) this.update({ state: "UNLOCKED", secret });
    else if (this.status.error?.code === "ERR-107-060") this.update({ state: "REVOKED" });
    else this.update({ state: mayScan ? "LOCKED" : "REQUIRE_PASSWORD" });
  }

  /** Gives whether a scan may be offered. Storage that cannot be read ends in the password. */
  private async refresh(): Promise<boolean> {
    const stored = await this.orchestrator.status().catch(() => undefined);
    if (stored) this.update({ enabled: stored.enabled, failedAttempts: stored.failedAttempts });
    return stored?.mayScan ?? false;
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    this.resetError();
    try {
      return await work();
    } catch (error) {
      this.update({ error: error instanceof UnlockError ? error : new UnlockError("ERR-107-050") });
      return undefined;
    }
  }

  private update(changes: Partial<LockStatus>): void {
    this.status = { ...this.status, ...changes };
    for (const observer of this.observers) observer();
  }
}
