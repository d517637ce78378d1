/// LocalAuthentication's errors, with Apple's values.
package enum LAError: Int, Sendable, CaseIterable {
    case authenticationFailed = -1
    case userCancel = -2
    case userFallback = -3
    case systemCancel = -4
    case passcodeNotSet = -5
    case biometryNotAvailable = -6
    case biometryNotEnrolled = -7
    case biometryLockout = -8
    case appCancel = -9
    case invalidContext = -10
    case notInteractive = -1004

    package var name: String { String(describing: self) }
}

/// What an app asks a prompt to accept.
package enum LAPolicy: String, Sendable, CaseIterable {
    case deviceOwnerAuthenticationWithBiometrics
    /// Also takes the device passcode.
    case deviceOwnerAuthentication
}

/// What preflight or a prompt answered, in the phone's own terms.
package enum PlatformError: Sendable, Equatable {
    case apple(LAError)
    case android(BiometricPromptError)

    package var meaning: LAError {
        switch self {
        case .apple(let error): error
        case .android(let error): error.counterpart
        }
    }

    package var label: String {
        switch self {
        case .apple(let error): "\(error.name) (\(error.rawValue))"
        case .android(let error): "ERROR_\(error.name) (\(error.rawValue))"
        }
    }
}
