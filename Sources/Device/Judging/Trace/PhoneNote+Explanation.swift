import Phone
import Simulation
import Text

extension PhoneNote {
    func explanation(in world: JudgedWorld) -> Explanation? {
        guard world.design.isSeenFromInside else {
            // Nothing is known of its keys, and no specification is its own.
            if self == .enrollmentKeyDestroyed { return Explanation(.guest(.enrollmentsChanged)) }
            return text(on: world.setup.model).map { Explanation($0) }
        }
        let requirement = concern.flatMap { world.design.specification.requirementsOf($0).first }
        return text(on: world.setup.model).map { Explanation($0, requirement) }
    }

    private var concern: Concern? {
        switch self {
        case .wentOnToPasscode, .answerWasForged: .entryByMatch
        case .enrollmentKeyDestroyed, .enrollmentKeyKept: .enrollmentChange
        case .passcodeKeysDestroyed: .systemChange
        case .backendChanged: .accountNews
        case .replayAnswered: .auditTrail
        default: nil
        }
    }

    private func text(on model: PhoneModel) -> Phrase? {
        switch self {
        case .promptEnded: nil
        case .scanned(let person?, matched: true): .why(.recognized(person: person.label))
        case .scanned(let person?, matched: false): .why(.notRecognized(person: person.label))
        case .scanned(nil, _): .why(.missInAnotherApp)
        case .sensorLocked(let briefly):
            .why(.sensorLocked(remedy: model.terms.phrase(.lockout(briefly ? .lockedBriefly : .lockedOut))))
        case .missWasNotReported: .why(.missWasNotReported)
        case .faceIDStopped: .why(.faceIDStopped)
        case .wentOnToPasscode:
            model.terms.phrase(.why(.wentOnToPasscode))
        case .secondPromptOpened: .why(.secondPromptOpened)
        case .answerWasForged: .why(.answerWasForged)
        case .wrongPasscode(let count, _) where count >= 10: .why(.phoneDisabled)
        case .wrongPasscode(let count, 0): .why(.wrongPasscode(count: count))
        case .wrongPasscode(let count, let wait):
            .why(.wrongPasscodeImposesWait(count: count, wait: .duration(wait)))
        case .enrollmentKeyDestroyed: .why(.enrollmentKeyDestroyed)
        case .enrollmentKeyKept: .why(.enrollmentKeyKept)
        case .passcodeKeysDestroyed: .why(.passcodeKeysDestroyed)
        case .restarted: .why(.restarted)
        case .upgraded: .why(.upgraded)
        case .theftProtection(let changesAreGuarded):
            .why(changesAreGuarded ? .changesAreGuarded : .changesAreNotGuarded)
        case .securityDelayRuns(0): .why(.securityDelayIsOver)
        case .securityDelayRuns(let left): .why(.securityDelayRuns(left: .duration(left)))
        case .matchedAfterDelay(let person): .why(.matchedAfterDelay(person: person.label))
        case .erased: .why(.erased)
        case .restored(let toNewPhone): .why(toNewPhone ? .restoredToNewPhone : .restoredToSamePhone)
        case .appCrashed: .why(.appCrashed)
        case .backendChanged: .why(.backendChanged)
        case .keychainAnswered(let status):
            .why(.keychainAnswered(name: status.name, code: status.rawValue))
        case .contextWasAsked(let isAuthenticated):
            .why(isAuthenticated ? .contextIsAuthenticated : .contextIsNotAuthenticated)
        case .unlockWasAsked(let wasReused): .why(wasReused ? .unlockWasReused : .noUnlockToReuse)
        case .replayAnswered(200): .why(.replayAccepted)
        case .replayAnswered: .why(.replayRefused)
        }
    }
}
