import * as LocalAuthentication from "expo-local-authentication";

export type BiometryType = "FACE_ID" | "TOUCH_ID" | "NONE";

export interface BiometricCapability {
  available: boolean;
  enrolled: boolean;
  biometryType: BiometryType;
  reasonIfUnavailable?: string;
}

/** What the sensor can do, and a prompt that guards nothing by itself. */
export interface BiometricService {
  getCapability(): Promise<BiometricCapability>;
  prompt(reason: string): Promise<{ ok: boolean; errorCode?: string }>;
}

async function readBiometryType(): Promise<BiometryType> {
  const types = await LocalAuthentication.supportedAuthenticationTypesAsync();
  if (types.includes(LocalAuthentication.AuthenticationType.FACIAL_RECOGNITION)) return "FACE_ID";
  if (types.includes(LocalAuthentication.AuthenticationType.FINGERPRINT)) return "TOUCH_ID";
  return "NONE";
}

export const biometricService: BiometricService = {
  async getCapability() {
    const available = await LocalAuthentication.hasHardwareAsync();
    const enrolled = await LocalAuthentication.isEnrolledAsync();
    const capability = { available, enrolled, biometryType: await readBiometryType() };
    if (available && enrolled) return capability;
    return { ...capability, reasonIfUnavailable: "ERR-107-001" };
  },

  async prompt(reason) {
    const result = await LocalAuthentication.authenticateAsync({ promptMessage: reason, disableDeviceFallback: true });
    if (result.success) return { ok: true };
    return { ok: false, errorCode: result.error === "user_cancel" ? "ERR-107-031" : "ERR-107-030" };
  },
};
