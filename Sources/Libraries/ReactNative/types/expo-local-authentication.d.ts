export enum AuthenticationType {
  FINGERPRINT = 1,
  FACIAL_RECOGNITION = 2,
  IRIS = 3,
}

export enum SecurityLevel {
  NONE = 0,
  SECRET = 1,
  BIOMETRIC_WEAK = 2,
  BIOMETRIC_STRONG = 3,
  BIOMETRIC = BIOMETRIC_STRONG,
}

export interface LocalAuthenticationOptions {
  promptMessage?: string;
  cancelLabel?: string;
  /** An empty one hides the button. */
  fallbackLabel?: string;
  /** The prompt then takes no passcode. */
  disableDeviceFallback?: boolean;
  /** The rest are for Android, and change nothing here. */
  promptSubtitle?: string;
  promptDescription?: string;
  requireConfirmation?: boolean;
  biometricsSecurityLevel?: "weak" | "strong";
}

export type LocalAuthenticationResult = { success: true } | { success: false; error: string };

export function hasHardwareAsync(): Promise<boolean>;
export function isEnrolledAsync(): Promise<boolean>;
export function supportedAuthenticationTypesAsync(): Promise<AuthenticationType[]>;
export function getEnrolledLevelAsync(): Promise<SecurityLevel>;
export function authenticateAsync(options?: LocalAuthenticationOptions): Promise<LocalAuthenticationResult>;
/** It is rejected, as on any iPhone. */
export function cancelAuthenticate(): Promise<void>;
