import Text

extension PasswordReason {
    /// Its name, for a reader.
    package var label: Phrase { .term(.name(name)) }

    /// The plain sentence on the password form.
    package var message: Phrase {
        switch self {
        case .accountBlocked: .alert(.becauseAccountBlocked)
        case .resetRequired: .alert(.becauseResetRequired)
        case .passwordChanged: .alert(.becausePasswordChanged)
        case .securityEvent: .alert(.becauseSecurityEvent)
        case .missedEvent: .alert(.becauseMissedEvent)
        case .reinstalled: .alert(.becauseReinstalled)
        case .migrated: .alert(.becauseMigrated)
        case .signedOut: .alert(.becauseSignedOut)
        case .enrollmentChanged: .alert(.becauseEnrollmentChanged)
        case .passcodeRemoved: .alert(.becausePasscodeRemoved)
        case .keyUnusable: .alert(.becauseKeyUnusable)
        case .remotelyDisabled: .alert(.becauseRemotelyDisabled)
        case .tampered: .alert(.becauseTampered)
        case .dormant: .alert(.becauseDormant)
        case .reboot: .alert(.becauseReboot)
        case .clock: .alert(.becauseClock)
        case .lockout: .alert(.becauseLockout)
        case .timeout: .alert(.becauseTimeout)
        case .sessionExpired: .alert(.becauseSessionExpired)
        case .notEnabled: .alert(.becauseNotEnabled)
        case .unavailable: .alert(.becauseUnavailable)
        case .userChoice: .alert(.becauseUserChoice)
        case .error: .alert(.becauseError)
        }
    }
}

extension Unavailability {
    /// The cause and the remedy.
    package var message: Phrase {
        switch self {
        case .noSensor: .alert(.noSensor)
        case .sensorBroken: .alert(.sensorBroken)
        case .notEnrolled: .alert(.notEnrolled)
        case .lockedOut: .alert(.lockedOut)
        case .lockedBriefly: .alert(.lockedBriefly)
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
