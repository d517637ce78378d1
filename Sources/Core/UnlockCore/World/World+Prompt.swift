import AppInterface
import Phone
import VaultApp

/// Scans, and what a prompt tells the app.
extension World {
    mutating func scan(_ person: Person) {
        guard !phone.isLocked else { return unlockPhone(scanning: person) }
        let report = surroundings.phone.scanAtPrompt(person, random: &surroundings.random)
        if case .matched = report { surroundings.witness.enclaveMatched = true }
        surroundings.witness.usedSensor = true
        noteScan(of: person, matched: surroundings.witness.enclaveMatched)
        if report == nil { note(phone.prompt?.hasStoppedScanning == true ? .faceIDStopped : .missWasNotReported) }
        tellApp(report)
    }

    mutating func execute(_ control: PromptControl) {
        switch control {
        case .cancel: endPrompt(.userCancel)
        case .interrupt: endPrompt(.systemCancel)
        case .failOddly: endPrompt(.unknown)
        case .enterPasscode: tellApp(surroundings.phone.enterPasscodeAtPrompt(random: &surroundings.random))
        case .forgeSuccess:
            surroundings.phone.prompt = nil
            note(.answerWasForged)
            tellApp(.success(nil), as: .promptEnded(.success(nil)))
        }
    }

    mutating func endPrompt(_ ending: PromptEnding) { tellApp(surroundings.phone.endPrompt(ending)) }

    mutating func noteScan(of person: Person?, matched: Bool) {
        note(.scanned(person, matched: matched))
        if phone.sensor.isLockedOut { note(.sensorLocked(briefly: !phone.sensor.needsPasscode)) }
    }

    mutating func note(_ note: PhoneNote) { surroundings.witness.entries.append(.phone(note)) }

    private mutating func tellApp(_ report: PromptReport?) {
        switch report {
        case nil: break
        // At the enabling prompt a miss is no answer.
        case .missed where app?.vault != nil: deliver(.promptMissed)
        case .missed: tellApp(.authenticationFailed, as: .promptMissed)
        case .matched(let proof):
            surroundings.witness.received += proof.token
            let result = PromptResult.success(MatchProof(token: proof.token, isBiometric: proof.isBiometric))
            tellApp(result, as: .promptEnded(result))
        case .ended(let error):
            note(.promptEnded(error))
            tellApp(PromptResult(error), as: .promptEnded(PromptResult(error)))
        }
    }

    private mutating func tellApp(_ result: PromptResult, as event: AppEvent) {
        surroundings.witness.promptResult = result
        deliver(event)
    }
}

extension PromptResult {
    /// The one place where either platform's codes become the app's.
    init(_ error: PlatformError) {
        switch error.meaning {
        case .authenticationFailed: self = .authenticationFailed
        case .biometryLockout: self = .biometryLockout
        case .userCancel: self = .noVerdict(.userCancel)
        case .userFallback: self = .noVerdict(.userFallback)
        case .systemCancel: self = .noVerdict(.systemCancel)
        case .passcodeNotSet, .biometryNotAvailable, .biometryNotEnrolled, .appCancel, .invalidContext, .notInteractive:
            self = .noVerdict(.unclassified)
        }
    }
}
