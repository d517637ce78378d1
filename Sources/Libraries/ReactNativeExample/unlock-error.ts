const messages = {
  "ERR-107-001": "Face ID or Touch ID is not available on this phone.",
  "ERR-107-010": "The password is wrong.",
  "ERR-107-020": "Biometric unlock could not be turned on.",
  "ERR-107-030": "The scan failed.",
  "ERR-107-031": "The scan was canceled.",
  "ERR-107-040": "You could not be signed in.",
  "ERR-107-050": "A security check is needed.",
  "ERR-107-060": "Your biometric data has changed. Turn biometric unlock on again.",
};

/** A failure under PD-107's code for it. */
export class UnlockError extends Error {
  /** Whether trying the same thing again may work. */
  readonly recoverable: boolean;

  constructor(readonly code: keyof typeof messages) {
    super(messages[code]);
    this.recoverable = code !== "ERR-107-001" && code !== "ERR-107-060";
  }
}
