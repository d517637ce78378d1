export type KeychainAccessibilityConstant = number;

export const AFTER_FIRST_UNLOCK: KeychainAccessibilityConstant;
export const AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY: KeychainAccessibilityConstant;
export const ALWAYS: KeychainAccessibilityConstant;
export const ALWAYS_THIS_DEVICE_ONLY: KeychainAccessibilityConstant;
export const WHEN_PASSCODE_SET_THIS_DEVICE_ONLY: KeychainAccessibilityConstant;
export const WHEN_UNLOCKED: KeychainAccessibilityConstant;
export const WHEN_UNLOCKED_THIS_DEVICE_ONLY: KeychainAccessibilityConstant;

export interface SecureStoreOptions {
  keychainService?: string;
  /** The item is then behind `biometryCurrentSet`. */
  requireAuthentication?: boolean;
  authenticationPrompt?: string;
  keychainAccessible?: KeychainAccessibilityConstant;
  accessGroup?: string;
}

/** It blocks while its prompt is open. */
export function getItem(key: string, options?: SecureStoreOptions): string | null;
export function getItemAsync(key: string, options?: SecureStoreOptions): Promise<string | null>;
/** It blocks while its prompt is open. */
export function setItem(key: string, value: string, options?: SecureStoreOptions): void;
export function setItemAsync(key: string, value: string, options?: SecureStoreOptions): Promise<void>;
export function deleteItemAsync(key: string, options?: SecureStoreOptions): Promise<void>;
export function canUseBiometricAuthentication(): boolean;
export function isAvailableAsync(): Promise<boolean>;
