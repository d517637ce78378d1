import Judging
import Phone
import Text
import VaultApp

extension PasswordReason {
    /// The rule's inputs and threshold, as the end of a sentence.
    func cause(_ grounds: Grounds, settings: UnlockSettings, model: PhoneModel) -> Phrase {
        let remedy = Phrase(" ") + model.terms.phrase((grounds.unavailability ?? .lockedOut).message)
        switch self {
        case .accountBlocked: return .cause(.accountBlocked)
        case .resetRequired: return .cause(.resetRequired)
        case .passwordChanged: return .cause(.passwordChanged)
        case .securityEvent: return .cause(.securityEvent)
        case .missedEvent: return .cause(.missedEvent)
        case .reinstalled: return .cause(.reinstalled)
        case .migrated: return .cause(.migrated)
        case .signedOut: return .cause(.signedOut)
        case .enrollmentChanged: return .cause(.enrollmentChanged)
        case .passcodeRemoved: return .cause(.passcodeRemoved)
        case .keyUnusable: return .cause(.keyUnusable)
        case .remotelyDisabled: return .cause(.remotelyDisabled)
        case .tampered: return .cause(.tampered)
        case .reboot: return .cause(.reboot)
        case .clock where abs(grounds.drift) <= UnlockPolicy.driftLimit: return .cause(.clockMovedEarlier)
        case .clock: return .cause(.clockMoved(by: .duration(grounds.drift), limit: .duration(UnlockPolicy.driftLimit)))
        case .dormant:
            guard let idle = grounds.idle, let limit = settings.dormancy else { return .cause(.limitPassedEarlier) }
            return .cause(.dormant(idle: .duration(idle), limit: .duration(limit)))
        case .timeout:
            guard let idle = grounds.idle, let limit = settings.inactivityTimeout else {
                return .cause(.limitPassedEarlier)
            }
            return .cause(.timeout(idle: .duration(idle), limit: .duration(limit)))
        case .sessionExpired:
            guard let age = grounds.sincePassword, let limit = settings.sessionLifetime else {
                return .cause(.limitPassedEarlier)
            }
            return .cause(.sessionExpired(age: .duration(age), limit: .duration(limit)))
        case .lockout:
            guard let limit = settings.maxFailures, grounds.failures >= limit else {
                return Phrase.cause(.sensorLocked)
                    + (grounds.unavailability == nil ? Phrase("") : remedy)
            }
            return .cause(.lockout(failures: grounds.failures, limit: limit))
        case .notEnabled: return .cause(.notEnabled)
        case .unavailable: return Phrase.cause(.unavailable) + remedy
        case .userChoice: return .cause(.userChoice)
        case .error: return .cause(.error)
        }
    }
}

extension PasswordReason {
    /// The requirement that this reason serves.
    package var requirements: [Requirement] {
        switch self {
        case .accountBlocked, .resetRequired, .passwordChanged, .securityEvent, .missedEvent, .reinstalled,
            .remotelyDisabled, .dormant:
            [.feature(.strongEvents)]
        case .migrated: [.invariant(.noSecretInTheClear)]
        case .signedOut, .notEnabled, .userChoice, .error: [.feature(.passwordFallback)]
        case .enrollmentChanged: [.invariant(.enrollmentChangeRevokes), .feature(.systemChange)]
        case .passcodeRemoved, .keyUnusable: [.feature(.systemChange)]
        case .tampered: [.feature(.failures)]
        case .reboot: [.invariant(.passwordAfterStrongEvents)]
        case .clock, .sessionExpired: [.feature(.inactivity)]
        case .lockout: [.invariant(.threeFailures), .feature(.failures)]
        case .timeout: [.invariant(.thirtyMinutes), .feature(.inactivity)]
        case .unavailable: [.feature(.capability)]
        }
    }
}
