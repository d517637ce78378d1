import Judging
import Simulation
import Text

/// Reads from the steps what won the stranger more tries.
struct TriesCause {
    private let transcript: Transcript

    init(_ transcript: Transcript) { self.transcript = transcript }

    var ofPIN: Cause {
        let between = transcript.attack.map(\.step.action).drop {
            $0 != .enterPIN(isCorrect: false) && !$0.isRepetition
        }
        func cause(_ text: Phrase, remedy: Phrase = DiagnosisText.countPINs) -> Cause {
            Cause(text, remedy: remedy, .failureLimit)
        }
        if between.contains(.fault(.restoreEverything)) {
            return cause(DiagnosisText.countRolledBack, remedy: DiagnosisText.countAtServer)
        }
        if between.contains(.fault(.putFilesBack)) { return cause(DiagnosisText.pinCountIsInFile) }
        if between.contains(where: \.setsClock) { return cause(DiagnosisText.pinPauseGoesByClock) }
        if between.contains(.phone(.restart)) {
            return cause(DiagnosisText.pinCountEnds(when: DiagnosisText.atRestart))
        }
        if between.contains(.shortcut(.reinstall)) {
            return cause(DiagnosisText.pinCountEnds(when: DiagnosisText.atReinstall))
        }
        if between.contains(.app(.forceQuit)) {
            return cause(DiagnosisText.pinCountEnds(when: DiagnosisText.atRelaunch))
        }
        if between.contains(where: \.isLongWait) { return cause(DiagnosisText.pinPauseIsShort) }
        if between.contains(.app(.leave)) { return cause(DiagnosisText.pinCountEnds(when: DiagnosisText.onLeaving)) }
        return cause(DiagnosisText.pinHasNoLimit)
    }

    var ofScans: Cause {
        let byPasscode = transcript.includes { $0 == .phone(.enterPasscode) || $0 == .prompt(.enterPasscode) }
        let reset: Phrase =
            if byPasscode { DiagnosisText.passcodeClearsCount } else { DiagnosisText.lockoutDoesNotEndIt }
        func cause(_ text: Phrase, remedy: Phrase) -> Cause {
            Cause(text + Phrase(" ") + reset, remedy: remedy, .failureLimit)
        }
        if transcript.includes({ $0 == .fault(.restoreEverything) }) {
            return cause(DiagnosisText.countRolledBack, remedy: DiagnosisText.countAtServer)
        }
        let afterFirstPrompt = transcript.attack.drop(while: \.calls.isEmpty).map(\.step.action)
        if afterFirstPrompt.contains(where: { $0.isLongWait || $0.setsClock }) {
            return cause(
                DiagnosisText.limitExpires, remedy: DiagnosisText.nothingElseLifts(fallback: transcript.fallback))
        }
        let forgets = afterFirstPrompt.contains { $0.endsProcess || $0 == .shortcut(.reinstall) }
        let diagnosis = if forgets { DiagnosisText.countIsForgotten } else { DiagnosisText.endlessPrompts }
        return cause(diagnosis, remedy: DiagnosisText.countEachPrompt(fallback: transcript.fallback))
    }
}

extension Action {
    /// More than the moment that anyone lets pass while an app reacts.
    fileprivate var isLongWait: Bool { isWait && self != .momentsPause }

    fileprivate var isRepetition: Bool { if case .repeated = self { true } else { false } }
}
