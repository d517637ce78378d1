// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Foundation
@_exported import Security

public let LAErrorDomain: String = "com.apple.LocalAuthentication"
public let kLAErrorDomain: String = LAErrorDomain

/// Why preflight or a prompt failed. It wraps an `NSError`, which is what a context hands out.
public struct LAError: _BridgedStoredNSError {
    public enum Code: Int, Sendable, _ErrorCodeProtocol {
        public typealias _ErrorType = LAError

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
        case companionNotAvailable = -11
        case notInteractive = -1004

        public static var touchIDNotAvailable: Code { .biometryNotAvailable }
        public static var touchIDNotEnrolled: Code { .biometryNotEnrolled }
        public static var touchIDLockout: Code { .biometryLockout }
    }

    public let _nsError: NSError

    public init(_nsError error: NSError) { _nsError = error }

    public static var _nsErrorDomain: String { LAErrorDomain }
    public static var errorDomain: String { LAErrorDomain }

    /// A number that names no code reads as a failure, and does not trap.
    public var code: Code { Code(rawValue: _nsError.code) ?? .authenticationFailed }

    public static var authenticationFailed: Code { .authenticationFailed }
    public static var userCancel: Code { .userCancel }
    public static var userFallback: Code { .userFallback }
    public static var systemCancel: Code { .systemCancel }
    public static var passcodeNotSet: Code { .passcodeNotSet }
    public static var biometryNotAvailable: Code { .biometryNotAvailable }
    public static var biometryNotEnrolled: Code { .biometryNotEnrolled }
    public static var biometryLockout: Code { .biometryLockout }
    public static var appCancel: Code { .appCancel }
    public static var invalidContext: Code { .invalidContext }
    public static var companionNotAvailable: Code { .companionNotAvailable }
    public static var notInteractive: Code { .notInteractive }
    public static var touchIDNotAvailable: Code { .touchIDNotAvailable }
    public static var touchIDNotEnrolled: Code { .touchIDNotEnrolled }
    public static var touchIDLockout: Code { .touchIDLockout }
}

extension LAError: LocalizedError {
    public var errorDescription: String? { _nsError.userInfo[NSLocalizedDescriptionKey] as? String ?? code.message }
}

/// Without this, Linux answers nil to `as? LAError` on an `NSError`.
extension LAError: _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSError { _nsError }

    public static func _forceBridgeFromObjectiveC(_ source: NSError, result: inout LAError?) {
        result = LAError(_nsError: source)
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSError, result: inout LAError?) -> Bool {
        result = nil
        if source.domain == LAErrorDomain { result = LAError(_nsError: source) }
        return result != nil
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSError?) -> LAError {
        LAError(_nsError: source ?? Code.authenticationFailed.error)
    }
}

extension LAError.Code {
    var error: NSError {
        NSError(domain: LAErrorDomain, code: rawValue, userInfo: [NSLocalizedDescriptionKey: message])
    }

    fileprivate var message: String {
        switch self {
        case .authenticationFailed: "The prompt did not recognize anyone."
        case .userCancel: "The prompt was canceled."
        case .userFallback: "The prompt's fallback button was chosen."
        case .systemCancel: "The system ended the prompt."
        case .passcodeNotSet: "The phone has no passcode."
        case .biometryNotAvailable: "The phone has no working sensor, or the app may not use it."
        case .biometryNotEnrolled: "Nobody is enrolled."
        case .biometryLockout: "The sensor is locked until the passcode is entered."
        case .appCancel: "The context was invalidated during its prompt."
        case .invalidContext: "The context has been invalidated."
        case .companionNotAvailable: "The phone has no companion device."
        case .notInteractive: "The call needs a prompt, and may not show one."
        }
    }

    fileprivate var number: Int32 { Int32(rawValue) }
}

// MARK: The codes as plain numbers

public let kLAErrorAuthenticationFailed: Int32 = LAError.authenticationFailed.number
public let kLAErrorUserCancel: Int32 = LAError.userCancel.number
public let kLAErrorUserFallback: Int32 = LAError.userFallback.number
public let kLAErrorSystemCancel: Int32 = LAError.systemCancel.number
public let kLAErrorPasscodeNotSet: Int32 = LAError.passcodeNotSet.number
public let kLAErrorBiometryNotAvailable: Int32 = LAError.biometryNotAvailable.number
public let kLAErrorBiometryNotEnrolled: Int32 = LAError.biometryNotEnrolled.number
public let kLAErrorBiometryLockout: Int32 = LAError.biometryLockout.number
public let kLAErrorAppCancel: Int32 = LAError.appCancel.number
public let kLAErrorInvalidContext: Int32 = LAError.invalidContext.number
public let kLAErrorCompanionNotAvailable: Int32 = LAError.companionNotAvailable.number
public let kLAErrorNotInteractive: Int32 = LAError.notInteractive.number
public let kLAErrorTouchIDNotAvailable: Int32 = LAError.touchIDNotAvailable.number
public let kLAErrorTouchIDNotEnrolled: Int32 = LAError.touchIDNotEnrolled.number
public let kLAErrorTouchIDLockout: Int32 = LAError.touchIDLockout.number

// Apple's header has these on every system, and an iPhone never answers with one.
public let kLAErrorWatchNotAvailable: Int32 = kLAErrorCompanionNotAvailable
public let kLAErrorBiometryNotPaired: Int32 = -12
public let kLAErrorBiometryDisconnected: Int32 = -13
public let kLAErrorInvalidDimensions: Int32 = -14
