import AsyncStorage from "@react-native-async-storage/async-storage";
import * as SecureStore from "expo-secure-store";

export type UnlockDecision = { type: "PROMPT_BIOMETRIC" } | { type: "REQUIRE_PASSWORD"; reason: string };

/** A moment by both of the phone's clocks. */
export interface Moment {
  wall: number;
  uptime: number;
  bootID: string;
}

/** It exists while biometric unlock is on. */
export interface PolicyRecord {
  failedAttempts: number;
  lastActivity: Moment;
}

const maxAttempts = 3;
const inactivityTimeoutMs = 30 * 60 * 1000;
const recordKey = "policy";
const installKey = "biometric-unlock";

export function evaluateUnlockPolicy(record: PolicyRecord, now: Moment): UnlockDecision {
  const { failedAttempts, lastActivity } = record;
  // The user can set the one clock, and the other may stop while the phone sleeps.
  const idle = Math.max(now.wall - lastActivity.wall, now.uptime - lastActivity.uptime);
  // INV-107-01, -08 and -09.
  if (now.bootID !== lastActivity.bootID) return { type: "REQUIRE_PASSWORD", reason: "boot" };
  if (failedAttempts >= maxAttempts) return { type: "REQUIRE_PASSWORD", reason: "lockout" };
  if (idle > inactivityTimeoutMs) return { type: "REQUIRE_PASSWORD", reason: "timeout" };
  return { type: "PROMPT_BIOMETRIC" };
}

/** The keychain outlives a reinstall and the app's files do not, so the record counts only with its mark there. */
export async function loadRecord(): Promise<PolicyRecord | undefined> {
  if ((await AsyncStorage.getItem(installKey)) === null) return undefined;
  const stored = await SecureStore.getItemAsync(recordKey);
  return stored === null ? undefined : JSON.parse(stored);
}

export async function saveRecord(record: PolicyRecord): Promise<void> {
  const options = { keychainAccessible: SecureStore.WHEN_UNLOCKED_THIS_DEVICE_ONLY };
  await SecureStore.setItemAsync(recordKey, JSON.stringify(record), options);
  await AsyncStorage.setItem(installKey, "on");
}

export async function deleteRecord(): Promise<void> {
  await AsyncStorage.removeItem(installKey);
  await SecureStore.deleteItemAsync(recordKey);
}
