import Text

extension Unavailability {
    /// The cause and the remedy.
    package var message: Phrase {
        switch self {
        case .noSensor: .alert(.noSensor)
        case .sensorBroken: .alert(.sensorBroken)
        case .notEnrolled: .alert(.notEnrolled)
        case .lockedOut: .lockout(.lockedOut)
        case .lockedBriefly: .lockout(.lockedBriefly)
        case .noPasscode: .alert(.noPasscode)
        case .permissionDenied: .alert(.permissionDenied)
        case .switchedOff: .alert(.switchedOff)
        }
    }

    /// When it is shown, for the list of messages.
    package var trigger: TriggerText {
        switch self {
        case .noSensor: .noSensor
        case .sensorBroken: .sensorBroken
        case .notEnrolled: .notEnrolled
        case .lockedOut: .lockedOut
        case .lockedBriefly: .lockedBriefly
        case .noPasscode: .noPasscode
        case .permissionDenied: .permissionDenied
        case .switchedOff: .switchedOff
        }
    }
}
