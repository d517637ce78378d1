import AppInterface
import Phone
import Text

/// Why a step cannot happen now.
package struct Refusal: PhrasedError, Sendable, Equatable, CustomStringConvertible {
    package let reason: Phrase
    /// A guest exited, hung, broke the protocol or replayed differently. So nothing is known of the step itself.
    package private(set) var isAppFailure: Bool = false

    /// A real server failed, or cannot serve the step. The embedded backend might have taken it.
    package private(set) var isServerTrouble: Bool = false

    package init(_ text: RefusalText) { reason = .refusal(text) }

    init(reason: Phrase) { self.reason = reason }

    package init(appFailure reason: Phrase) {
        self.reason = reason
        isAppFailure = true
    }

    package init(serverTrouble reason: Phrase) {
        self.reason = reason
        isServerTrouble = true
    }

    init(lockScreen obstacle: LockScreen.Obstacle) {
        switch obstacle {
        case .disabled: self.init(.phoneIsDisabled)
        case .waiting(let wait): self.init(.passcodeWait(wait: .duration(wait)))
        case .restarted: self.init(.passcodeAfterRestart)
        case .unusedFor48Hours: self.init(.passcodeAfter48Hours)
        case .passcodeIsStale: self.init(.passcodeIsStale)
        }
    }

    init(sensor error: PlatformError) {
        switch error.meaning {
        case .biometryNotEnrolled: self.init(.nobodyIsEnrolled)
        case .passcodeNotSet: self.init(.noPasscode)
        case .biometryLockout where error == .android(.lockout): self.init(.sensorIsPaused)
        case .biometryLockout: self.init(.sensorIsLocked)
        default: self.init(.noWorkingSensor)
        }
    }

    package var phrase: Phrase { reason }
}

/// What many steps need. Each is nil when the need is met.
extension World {
    var needsApp: Refusal? { isInstalled ? nil : Refusal(.notInstalled) }
    var needsUnlockedPhone: Refusal? { phone.isLocked ? Refusal(.phoneIsLocked) : nil }
    var needsPasscode: Refusal? { phone.passcode == nil ? Refusal(.noPasscode) : nil }
    var needsSensor: Refusal? { phone.traits.sensor.exists ? nil : Refusal(.noSensor) }
    var needsUsableSensor: Refusal? { phone.sensorObstacle.map(Refusal.init(sensor:)) }
    var needsUnspentCode: Refusal? { backend.waitForCode > 0 ? Refusal(.codeIsSpent) : nil }
    var needsEmbeddedBackend: Refusal? {
        backend.isRemote ? Refusal(serverTrouble: .server(.needsEmbeddedBackend)) : nil
    }

    package var needsFreshStart: Refusal? { hasBegun ? Refusal(.setupComesFirst) : nil }
}
