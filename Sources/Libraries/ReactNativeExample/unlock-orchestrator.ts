import { biometricService } from "./biometric-service";
import { keychainService } from "./keychain-service";
import { UnlockError } from "./unlock-error";
import { deleteRecord, evaluateUnlockPolicy, loadRecord, type Moment, saveRecord } from "./unlock-policy";

/** What the app gets from its server and from a native module of its own. */
export interface Environment {
  /** Runs the SRP login, and gives the vault's secret. */
  signIn(password: string): Promise<string>;
  accessWasWithdrawn(): Promise<boolean>;
  /** It differs after each restart of the phone. */
  bootID(): string;
}

const secretAlias = "vault";

/** The ways to the vault's secret. It never holds the secret itself. */
export class UnlockOrchestrator {
  constructor(private readonly environment: Environment) {}

  /** Without a record, biometric unlock is off. */
  async status(): Promise<{ enabled: boolean; mayScan: boolean; failedAttempts: number }> {
    const record = await loadRecord();
    if (!record) return { enabled: false, mayScan: false, failedAttempts: 0 };
    const mayScan = evaluateUnlockPolicy(record, this.now()).type === "PROMPT_BIOMETRIC";
    return { enabled: true, mayScan, failedAttempts: record.failedAttempts };
  }

  async enableBiometricWithPassword(password: string): Promise<void> {
    const secret = await this.environment.signIn(password).catch(() => {
      throw new UnlockError("ERR-107-010");
    });
    const { available, enrolled } = await biometricService.getCapability();
    if (!available || !enrolled) throw new UnlockError("ERR-107-001");
    const consent = await biometricService.prompt("Turn on biometric unlock");
    if (!consent.ok) throw new UnlockError(consent.errorCode === "ERR-107-031" ? "ERR-107-031" : "ERR-107-030");
    await keychainService.putBiometricProtectedSecret(secretAlias, btoa(secret));
    await saveRecord({ failedAttempts: 0, lastActivity: this.now() });
  }

  async disableBiometric(): Promise<void> {
    await deleteRecord();
    await keychainService.deleteSecret(secretAlias);
  }

  /** Undefined if only the password will do. */
  async unlockWithBiometric(): Promise<string | undefined> {
    if (await this.environment.accessWasWithdrawn()) await this.disableBiometric();
    const record = await loadRecord();
    if (!record || evaluateUnlockPolicy(record, this.now()).type === "REQUIRE_PASSWORD") return undefined;
    // The try is counted first, so that quitting the app at the prompt does not take it back.
    await saveRecord({ ...record, failedAttempts: record.failedAttempts + 1 });
    try {
      const secret = atob(await keychainService.getBiometricProtectedSecret(secretAlias));
      await this.noteActivity();
      return secret;
    } catch (error) {
      if (error instanceof UnlockError && error.code === "ERR-107-031") await saveRecord(record);
      if (error instanceof UnlockError && error.code === "ERR-107-060") await this.disableBiometric();
      throw error;
    }
  }

  async unlockWithPassword(password: string): Promise<string> {
    // Signing in would clear the news.
    if (await this.environment.accessWasWithdrawn()) await this.disableBiometric();
    const secret = await this.environment.signIn(password).catch(() => {
      throw new UnlockError("ERR-107-040");
    });
    await this.noteActivity();
    return secret;
  }

  /** For a moment at which the vault is open. */
  async noteActivity(): Promise<void> {
    if (await loadRecord()) await saveRecord({ failedAttempts: 0, lastActivity: this.now() });
  }

  private now(): Moment {
    return { wall: Date.now(), uptime: performance.now(), bootID: this.environment.bootID() };
  }
}
