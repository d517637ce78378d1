type Constants<Name extends string> = Readonly<Record<Name, string>>;

export const ACCESSIBLE: Constants<
  | "WHEN_UNLOCKED"
  | "AFTER_FIRST_UNLOCK"
  | "ALWAYS"
  | "WHEN_PASSCODE_SET_THIS_DEVICE_ONLY"
  | "WHEN_UNLOCKED_THIS_DEVICE_ONLY"
  | "AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY"
>;
export const ACCESS_CONTROL: Constants<
  | "USER_PRESENCE"
  | "BIOMETRY_ANY"
  | "BIOMETRY_CURRENT_SET"
  | "DEVICE_PASSCODE"
  | "APPLICATION_PASSWORD"
  | "BIOMETRY_ANY_OR_DEVICE_PASSCODE"
  | "BIOMETRY_CURRENT_SET_OR_DEVICE_PASSCODE"
>;
export const AUTHENTICATION_TYPE: Constants<"DEVICE_PASSCODE_OR_BIOMETRICS" | "BIOMETRICS">;
export const SECURITY_LEVEL: Constants<"SECURE_SOFTWARE" | "SECURE_HARDWARE" | "ANY">;
export const SECURITY_RULES: Constants<"NONE" | "AUTOMATIC_UPGRADE">;
export const BIOMETRY_TYPE: Constants<"TOUCH_ID" | "FACE_ID" | "OPTIC_ID" | "FINGERPRINT" | "FACE" | "IRIS">;
export const STORAGE_TYPE: Constants<"AES_CBC" | "AES_GCM_NO_AUTH" | "AES_GCM" | "RSA">;
export const ERROR_CODE: Constants<
  | "PASSCODE_NOT_SET"
  | "BIOMETRIC_NOT_ENROLLED"
  | "BIOMETRIC_TIMEOUT"
  | "BIOMETRIC_LOCKOUT"
  | "BIOMETRIC_LOCKOUT_PERMANENT"
  | "BIOMETRIC_TEMPORARILY_UNAVAILABLE"
  | "BIOMETRIC_UNAVAILABLE"
  | "BIOMETRIC_VENDOR_ERROR"
  | "AUTH_INTERACTION_NOT_ALLOWED"
  | "AUTH_INVALIDATED"
  | "AUTH_CANCELED"
  | "AUTH_ERROR"
  | "INVALID_PARAMETERS"
  | "STORAGE_ACCESS_ERROR"
  | "INTERNAL_ERROR"
>;

export interface BaseOptions {
  service?: string;
  server?: string;
  cloudSync?: boolean;
  accessGroup?: string;
}

export interface GetOptions extends BaseOptions {
  accessControl?: string;
  /** An iPhone shows only the title. */
  authenticationPrompt?: { title?: string; subtitle?: string; description?: string; cancel?: string };
}

export interface SetOptions extends GetOptions {
  accessible?: string;
  /** These two are for Android, and change nothing here. */
  securityLevel?: string;
  storage?: string;
}

export interface Result {
  service: string;
  storage: string;
}

export interface Credentials {
  username: string;
  password: string;
  storage: string;
}

export function setGenericPassword(username: string, password: string, options?: SetOptions | string): Promise<Result>;
export function getGenericPassword(options?: GetOptions | string): Promise<false | (Credentials & { service: string })>;
export function hasGenericPassword(options?: BaseOptions | string): Promise<boolean>;
export function resetGenericPassword(options?: BaseOptions | string): Promise<boolean>;
export function getAllGenericPasswordServices(options?: { skipUIAuth?: boolean }): Promise<string[]>;
export function setInternetCredentials(
  server: string,
  username: string,
  password: string,
  options?: SetOptions,
): Promise<Result>;
export function getInternetCredentials(
  server: string,
  options?: GetOptions,
): Promise<false | (Credentials & { server: string })>;
export function hasInternetCredentials(options: BaseOptions | string): Promise<boolean>;
export function resetInternetCredentials(options: BaseOptions | string): Promise<boolean>;
export function getSupportedBiometryType(): Promise<string | null>;
export function canImplyAuthentication(options?: { authenticationType?: string }): Promise<boolean>;
export function isPasscodeAuthAvailable(): Promise<boolean>;
export function getSecurityLevel(): Promise<null>;
/** Not covered. */
export function requestSharedWebCredentials(): never;
/** Not covered. */
export function setSharedWebCredentials(server: string, username: string, password?: string): never;

declare const Keychain: Omit<
  typeof import("./react-native-keychain"),
  "default" | "hasGenericPassword" | "hasInternetCredentials"
>;
export default Keychain;
