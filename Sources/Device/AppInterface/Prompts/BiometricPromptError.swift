/// `BiometricPrompt.ERROR_*`, with Android's values. A miss is not among them: it leaves the prompt open.
package enum BiometricPromptError: Int, Sendable, CaseIterable {
    case hardwareUnavailable = 1
    case timeout = 3
    case canceled = 5
    case lockout = 7
    case lockoutPermanent = 9
    case userCanceled = 10
    case noBiometrics = 11
    case hardwareNotPresent = 12
    case negativeButton = 13
    case noDeviceCredential = 14

    /// Android says only "canceled" where LocalAuthentication tells more.
    package init(nearest error: LAError) { self = Self.allCases.first { $0.counterpart == error } ?? .canceled }

    package var name: String {
        switch self {
        case .hardwareUnavailable: "HW_UNAVAILABLE"
        case .timeout: "TIMEOUT"
        case .canceled: "CANCELED"
        case .lockout: "LOCKOUT"
        case .lockoutPermanent: "LOCKOUT_PERMANENT"
        case .userCanceled: "USER_CANCELED"
        case .noBiometrics: "NO_BIOMETRICS"
        case .hardwareNotPresent: "HW_NOT_PRESENT"
        case .negativeButton: "NEGATIVE_BUTTON"
        case .noDeviceCredential: "NO_DEVICE_CREDENTIAL"
        }
    }

    /// The nearest LocalAuthentication error, which is how scenarios name it on either platform.
    var counterpart: LAError {
        switch self {
        case .hardwareUnavailable, .hardwareNotPresent: .biometryNotAvailable
        case .timeout: .invalidContext
        case .canceled: .systemCancel
        case .lockout, .lockoutPermanent: .biometryLockout
        case .userCanceled: .userCancel
        case .noBiometrics: .biometryNotEnrolled
        case .negativeButton: .userFallback
        case .noDeviceCredential: .passcodeNotSet
        }
    }
}
