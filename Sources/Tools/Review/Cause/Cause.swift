import Judging
import Simulation
import Text

/// Why a guarantee broke, as the call log shows it, and what to change.
package struct Cause: Sendable {
    package let text: Phrase
    package let remedy: Phrase
    /// OWASP's tests for this weakness.
    package internal(set) var tests: [String] = []
    /// What the design's specification asks in this matter.
    package private(set) var requirements: [Requirement] = []
    private let concerns: [Concern]
    /// The calls that it was read from.
    package private(set) var calls: [CallSummary] = []
    private(set) var violated: [Invariant] = []
    /// Every guarantee that the same steps break.
    private(set) var broken: [Guarantee] = []

    init(_ text: Phrase, remedy: Phrase, tests: [String] = [], _ concerns: Concern...) {
        self.text = text
        self.remedy = remedy
        self.tests = tests
        self.concerns = concerns
    }

    init(of guarantee: Guarantee, in transcript: Transcript) {
        switch guarantee {
        case .entry: self = EntryCause(transcript).cause
        case .storage:
            self = transcript.exposure.map(Self.exposure) ?? Self.storage(transcript.world.guarantees.storage.leak)
        case .cover: self = Self.cover
        case .revocation: self = Self.revocation(transcript)
        case .recovery: self = Self.recovery(transcript)
        case .tries: self = Self.tries(transcript)
        }
        requirements = concerns.flatMap(transcript.world.design.specification.requirementsOf)
        violated = transcript.world.violated
        broken = transcript.world.guarantees.broken
        let telling = if guarantee == .storage { transcript.reports.flatMap(\.calls) } else { transcript.calls }
        var seen: Set<String> = []
        calls = (transcript.additions.suffix(2) + telling).filter { seen.insert($0.line).inserted }.suffix(12)
    }

    private static func storage(_ leak: StorageWatch.Leak?) -> Cause {
        let reach = DiagnosisText.filesAreReachable
        let text: Phrase =
            switch leak {
            case .inFile(let thing, let name):
                DiagnosisText.inFile(thing: thing.name, name: String(name.prefix(80)), reach: reach)
            case .inBackup(let thing): DiagnosisText.inBackup(thing: thing.name)
            case .backupSuffices:
                Phrase(
                    "The keychain items with which the app opens the vault have no access control, and their class lets them travel. A decrypted backup holds them all.",
                    "Les éléments du trousseau qui ouvrent le coffre n'ont pas de contrôle d'accès, et leur classe les autorise à quitter l'appareil. Une sauvegarde déchiffrée les contient tous."
                )
            case .filesSuffice, nil: DiagnosisText.filesSuffice(reach: reach)
            }
        return Cause(
            text,
            remedy:
                DiagnosisText.storeOnlyInKeychain,
            .secretAtRest)
    }

    private static func exposure(_ exposure: StorageWatch.Exposure) -> Cause {
        switch exposure {
        case .shown(let thing): Cause(DiagnosisText.shown(thing: thing.name), remedy: DiagnosisText.clearFromScreen)
        case .posted(let thing): Cause(DiagnosisText.posted(thing: thing.name), remedy: DiagnosisText.postNoContents)
        case .printed(let thing): Cause(DiagnosisText.printed(thing: thing.name), remedy: DiagnosisText.neverLogSecrets)
        }
    }

    private static let cover: Cause = Cause(
        DiagnosisText.uncovered,
        remedy: DiagnosisText.coverOnLeaving)

    private static func revocation(_ transcript: Transcript) -> Cause {
        guard transcript.world.guarantees.revocation != .signOut else {
            return Cause(
                DiagnosisText.signOutLeftKey,
                remedy: DiagnosisText.deleteAtSignOut, .signOut)
        }
        return Cause(
            DiagnosisText.newsIgnored,
            remedy:
                DiagnosisText.deleteOnNews,
            .accountNews)
    }

    private static func recovery(_ transcript: Transcript) -> Cause {
        let lead: Phrase =
            transcript.lastFailure.map { DiagnosisText.afterFailure(failure: $0) } ?? DiagnosisText.afterSteps
        return Cause(
            DiagnosisText.shutOut(lead: lead),
            remedy:
                DiagnosisText.alwaysOfferPassword,
            .passwordFallback)
    }

    private static func tries(_ transcript: Transcript) -> Cause {
        let byPasscode = transcript.includes { $0 == .phone(.enterPasscode) || $0 == .prompt(.enterPasscode) }
        let reset: Phrase =
            if byPasscode { DiagnosisText.passcodeClearsCount } else { DiagnosisText.lockoutDoesNotEndIt }
        func cause(_ text: Phrase, remedy: Phrase) -> Cause {
            Cause(text + Phrase(" ") + reset, remedy: remedy, .failureLimit)
        }
        if transcript.includes({ $0 == .fault(.restoreEverything) }) {
            return cause(
                DiagnosisText.countRolledBack,
                remedy: DiagnosisText.countAtServer)
        }
        let afterFirstPrompt = transcript.attack.drop(while: \.calls.isEmpty).map(\.step.action)
        let forgets = afterFirstPrompt.contains { $0.endsProcess || $0 == .shortcut(.reinstall) }
        let waits = afterFirstPrompt.contains {
            switch $0 {
            case .wait, .setClock: true
            default: false
            }
        }
        if waits {
            return cause(
                DiagnosisText.limitExpires,
                remedy: DiagnosisText.onlyPasswordLifts)
        }
        let diagnosis = if forgets { DiagnosisText.countIsForgotten } else { DiagnosisText.endlessPrompts }
        return cause(
            diagnosis,
            remedy: DiagnosisText.countEachPrompt
        )
    }
}

extension StorageWatch.Leak.Thing {
    fileprivate var name: Phrase {
        switch self {
        case .secret: Phrase("the secret", "le secret")
        case .key: Phrase("the vault's key", "la clé du coffre")
        case .password: Phrase("the password", "le mot de passe")
        }
    }
}
