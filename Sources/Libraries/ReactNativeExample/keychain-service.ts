import * as SecureStore from "expo-secure-store";
import { UnlockError } from "./unlock-error";

/** Secrets that only a scan of someone who was enrolled when they were stored can read. */
export interface KeychainService {
  putBiometricProtectedSecret(alias: string, valueBase64: string): Promise<void>;
  /** It raises the prompt itself, so there is no answer that could be forged. */
  getBiometricProtectedSecret(alias: string): Promise<string>;
  deleteSecret(alias: string): Promise<void>;
}

const protection: SecureStore.SecureStoreOptions = {
  // INV-107-07. On iOS this is biometryCurrentSet.
  requireAuthentication: true,
  keychainAccessible: SecureStore.WHEN_UNLOCKED_THIS_DEVICE_ONLY,
  authenticationPrompt: "Unlock your vault",
};

export const keychainService: KeychainService = {
  async putBiometricProtectedSecret(alias, valueBase64) {
    // Expo would otherwise update the old item, which stays bound to the old enrollments.
    await SecureStore.deleteItemAsync(alias);
    await SecureStore.setItemAsync(alias, valueBase64, protection).catch(() => {
      throw new UnlockError("ERR-107-020");
    });
  },

  async getBiometricProtectedSecret(alias) {
    const value = await SecureStore.getItemAsync(alias, protection).catch((error: Error) => {
      // Expo has one code for all of the keychain's errors.
      throw new UnlockError(error.message.includes("User canceled") ? "ERR-107-031" : "ERR-107-030");
    });
    if (value === null) throw new UnlockError("ERR-107-060");
    return value;
  },

  deleteSecret: (alias) => SecureStore.deleteItemAsync(alias),
};
