import AppInterface
import Simulation
import Text
import VaultApp
import Vocabulary

/// The buttons that only PD-107's app has.
extension Tap {
    package static let openSecurity: Tap = Tap(.openSecurity, "the user opens the security settings")
    package static let closeSecurity: Tap = Tap(.closeSecurity, "the user closes the security settings")
    package static let acceptOffer: Tap = Tap(.acceptOffer, "the user accepts the offer")
    package static let dismissOffer: Tap = Tap(.dismissOffer, "the user dismisses the offer")
    package static let cancelForm: Tap = Tap(.cancelForm, "the user cancels the form")
    package static let dismissError: Tap = Tap(.dismissError, "the user dismisses the error")
    package static let closeNote: Tap = Tap(.closeNote, "the user closes the note")

    /// In the order of the reference.
    static let all: [Tap] = [
        .choosePassword, .askForBiometrics, .turnOn, .turnOff, .openSecurity, .closeSecurity, .acceptOffer,
        .dismissOffer, .cancelForm, .dismissError, .closeNote, .lockVault, .signOut, .note(1),
    ]

    /// From 1.
    static func note(_ number: Int) -> Tap {
        Tap(.note(number), number == 1 ? "the user reads a note" : "the user reads note \(number)", label: .readNote)
    }

    package static func inVault(on button: ButtonID) -> Tap {
        all.first { $0.button == button } ?? button.noteNumber.map(note) ?? Tap(on: button)
    }
}

/// The damage that can be done to its files.
extension Tampering {
    package static let editCounter: Tampering = Tampering(
        "the failure counter is edited", file: AppFile.policyRecord.rawValue, .overwriteEnd)
    package static let deleteCounter: Tampering = Tampering(
        "the failure counter is deleted", file: AppFile.policyRecord.rawValue, .delete)
    package static let corruptEnvelope: Tampering = Tampering(
        "the key envelope is corrupted", file: AppFile.envelope.rawValue, .overwriteEnd)
    package static let damageQueue: Tampering = Tampering(
        "the audit queue is damaged", file: AppFile.auditQueue.rawValue, .overwriteEnd)
}

extension Action {
    /// Every fault that takes no parameter, with each tampering beside the faults of its kind.
    package static let faults: [Action] = Fault.allCases.flatMap { fault -> [Action] in
        switch fault {
        case .copyFiles: [.tamper(.editCounter), .tamper(.deleteCounter), .tamper(.corruptEnvelope), .fault(fault)]
        case .replayAuditRequest: [.tamper(.damageQueue), .fault(fault)]
        default: [.fault(fault)]
        }
    }

    package static func update(to profile: Profile) -> Action { .updateApp(profile: profile.rawValue) }
}

extension StepList {
    /// The sentences that every app has, with this app's own.
    package static let pd107: StepList = {
        var own = Additions()
        own.setup = [
            Entry("the {word} profile", as: "the signin profile") {
                .setUp(.profile(try Choice.named($0[0], Phrase("a profile", "un profil"))))
            },
            Entry("the setting {word} is {string}", as: "the setting max-failures is \"4\"") {
                .setUp(try .setting(named: $0[0], value: $0[1]))
            },
            Entry(Action.setUp(.ownLimits).sentence, .setUp(.ownLimits)),
        ]
        own.shortcuts = Shortcut.allCases
        own.hasErrands = true
        own.taps = Tap.all
        own.inApp = [
            Entry("the user reads note {int}", as: "the user reads note 2") {
                .tap(.note(try $0.integer(0, in: 1...100)))
            },
            Entry("the app is updated to the {word} profile", as: "the app is updated to the pd107 profile") {
                .update(to: try Choice.named($0[0], Phrase("a profile", "un profil")))
            },
        ]
        own.faults = Action.faults
        return StepList(adding: own)
    }()
}

extension Step {
    /// Throws if the sentence is unknown, or a value in it cannot be used.
    package init(_ sentence: String) throws(InputError) { self = try StepList.pd107.step(sentence) }

    /// Nil if the sentence is unknown.
    package init?(reading sentence: Sentence) throws(InputError) {
        guard let step = try StepList.pd107.step(reading: sentence) else { return nil }
        self = step
    }
}
