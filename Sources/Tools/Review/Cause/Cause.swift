import PD107
import Simulation

/// Why a guarantee broke, as the call log shows it, and what to change.
package struct Cause: Sendable {
    package let text: String
    package let remedy: String
    /// OWASP's tests for this weakness.
    package internal(set) var tests: [String] = []
    /// What PD-107 asks in this matter.
    package internal(set) var requirements: [Requirement] = []
    /// The calls that it was read from.
    package private(set) var calls: [CallSummary] = []
    private(set) var violated: [Invariant] = []

    init(_ text: String, remedy: String, tests: [String] = [], _ requirements: Requirement...) {
        self.text = text
        self.remedy = remedy
        self.tests = tests
        self.requirements = requirements
    }

    init(of guarantee: Guarantee, in transcript: Transcript) {
        switch guarantee {
        case .entry: self = EntryCause(transcript).cause
        case .storage: self = Self.storage(transcript.world.guarantees.storage.leak)
        case .cover: self = Self.cover
        case .revocation: self = Self.revocation(transcript)
        case .recovery: self = Self.recovery(transcript)
        case .tries: self = Self.tries(transcript)
        }
        violated = transcript.world.monitors.violated.all
        let telling = guarantee == .storage ? transcript.reports.flatMap(\.calls) : transcript.calls
        var seen: Set<String> = []
        calls = (transcript.additions.suffix(2) + telling).filter { seen.insert($0.line).inserted }.suffix(12)
    }

    private static func storage(_ leak: StorageWatch.Leak?) -> Cause {
        let keychain = "a keychain item with biometryCurrentSet and a ThisDeviceOnly class"
        let reach = "The app's files go into every backup, and a jailbreak reads them directly."
        let text =
            switch leak {
            case .inFile(let thing, let name):
                "The app wrote \(thing.name) to its file \"\(name.prefix(80))\", as it is or in hex or base64. \(reach)"
            case .inBackup(let thing):
                "A decrypted backup holds \(thing.name), in a keychain item with no access control whose class lets it travel."
            case .backupSuffices:
                "The keychain items with which the app opens the vault have no access control, and their class lets them travel. A decrypted backup holds them all."
            case .filesSuffice, nil:
                "A new process of the app opened the vault with no password, and with nothing from the keychain that its files do not hold. So the secret is in them, however it is scrambled. \(reach)"
            }
        return Cause(
            text,
            remedy:
                "Keep the secret, or the key that it is encrypted with, only in \(keychain). Never store the password.",
            .invariant(.noSecretInTheClear))
    }

    private static let cover: Cause = Cause(
        "The view that the app left when it went to the background still held the contents. The system takes its picture for the app switcher from that view.",
        remedy: "Cover the contents when the app resigns being active, and keep them covered in the background.")

    private static func revocation(_ transcript: Transcript) -> Cause {
        guard transcript.world.guarantees.revocation != .signOut else {
            return Cause(
                "Signing out left what opens the vault on the phone, so it opened again with no password.",
                remedy: "At sign-out, delete the keychain item, and drop the secret from memory.", .feature(.disabling))
        }
        return Cause(
            "The app was told that the account had changed or was blocked, and afterwards opened the vault with no password.",
            remedy:
                "On such news, delete the keychain item at once, so that neither a relaunch nor going offline brings it back.",
            .feature(.strongEvents), .invariant(.passwordAfterStrongEvents))
    }

    private static func recovery(_ transcript: Transcript) -> Cause {
        let lead = transcript.lastFailure.map { "After \($0), the" } ?? "After these steps the"
        return Cause(
            lead
                + " owner found no way in: not by the password, a scan or any button, and not after a relaunch, mended settings and a month's wait.",
            remedy:
                "Offer the password in every closed state. When the key cannot be read, delete it and turn biometric unlock off.",
            .feature(.passwordFallback))
    }

    private static func tries(_ transcript: Transcript) -> Cause {
        let byPasscode = transcript.includes { $0 == .phone(.enterPasscode) || $0 == .prompt(.enterPasscode) }
        let reset =
            byPasscode ? "The device passcode clears the sensor's count." : "The sensor's lockout does not end it."
        func cause(_ text: String, remedy: String) -> Cause {
            Cause(text + " " + reset, remedy: remedy, .feature(.failures), .invariant(.threeFailures))
        }
        if transcript.includes({ $0 == .fault(.restoreEverything) }) {
            return cause(
                "Putting back the files and the keychain together resets any count that the app keeps.",
                remedy: "No count on the phone withstands a jailbreak. Count at the server, or accept the risk.")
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
                "The app's limit on tries ends when time passes, or seems to.",
                remedy: "After a few prompts in a row, ask for the password, and let nothing else lift that.")
        }
        return cause(
            forgets
                ? "The app's count of tries does not outlast a relaunch or a reinstall."
                : "The app kept opening prompts. One that is interrupted or canceled tells an app of no miss.",
            remedy: "Count each prompt before it opens, in the keychain, and ask for the password after a few in a row."
        )
    }
}

extension StorageWatch.Leak.Thing {
    fileprivate var name: String {
        switch self {
        case .secret: "the secret"
        case .key: "the vault's key"
        case .password: "the password"
        }
    }
}
