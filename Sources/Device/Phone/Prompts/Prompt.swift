import AppInterface

/// The system's prompt, while it is open above the app.
package struct Prompt: Sendable, Equatable {
    /// What it accepts.
    package enum Kind: Int, Sendable {
        case scan, scanOrPasscode, passcode

        package init(_ policy: LAPolicy) { self = Demand(policy).nextPrompt(given: []) }

        package var takesScan: Bool { self != .passcode }
        package var takesPasscode: Bool { self != .scan }
    }

    package internal(set) var kind: Kind
    package internal(set) var misses: Int = 0
    /// Face ID gives up after two misses, and waits for a button.
    package internal(set) var hasStoppedScanning: Bool = false
    /// An app's first Face ID prompt begins with the system's question, and takes nothing else until that is answered.
    package internal(set) var asksPermission: Bool = false

    package var showsKeypad: Bool { kind == .passcode }
}

/// What a prompt tells the app that opened it.
package enum PromptReport: Sendable, Equatable {
    case matched(MatchProof)
    case ended(PlatformError)
    /// Android's `onAuthenticationFailed`. The prompt stays open.
    case missed
}
