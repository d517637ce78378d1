import AppInterface
import Phone
import Text

/// Why a step cannot happen now.
public struct Refusal: Error, Sendable, Equatable, CustomStringConvertible {
    package let reason: Phrase

    package init(_ text: RefusalText) { reason = .refusal(text) }

    public var description: String { reason.english }

    init(lockScreen obstacle: LockScreen.Obstacle) {
        switch obstacle {
        case .disabled:
            self.init(.phoneIsDisabled)
        case .waiting(let wait):
            self.init(.passcodeWait(wait: .duration(wait)))
        case .restarted:
            self.init(.passcodeAfterRestart)
        case .unusedFor48Hours:
            self.init(.passcodeAfter48Hours)
        case .passcodeIsStale:
            self.init(.passcodeIsStale)
        }
    }

    init(sensor error: PlatformError) {
        switch error.meaning {
        case .biometryNotEnrolled: self.init(.nobodyIsEnrolled)
        case .passcodeNotSet: self.init(.noPasscode)
        case .biometryLockout where error == .android(.lockout):
            self.init(.sensorIsPaused)
        case .biometryLockout:
            self.init(.sensorIsLocked)
        default: self.init(.noWorkingSensor)
        }
    }
}
