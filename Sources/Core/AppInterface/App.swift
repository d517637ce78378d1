import Text

/// An app as it lies installed on the phone.
package protocol AppProgram: Sendable {
    /// Under its icon.
    var name: Phrase { get }
    /// Its entitlement. Only it can reach the keychain items of this group.
    var accessGroup: String { get }
    var forking: Forking { get }

    /// Starts a process, which gets its first event right afterwards.
    func launch(on system: inout some System) -> any App
}

/// An app's process. It gets events, makes system calls and returns a view. Whatever it does not store dies with it.
package protocol App: Sendable {
    mutating func handle(_ event: AppEvent, _ system: inout some System)
    func view(_ words: Wording) -> View
    /// Why the user cannot do this now.
    func obstacle(to input: UserInput, _ words: Wording) -> Phrase?
    /// The address that a typed password would be tried for.
    var account: String { get }
}

extension App {
    /// The user can do what the view offers.
    package func obstacle(to input: UserInput, _ words: Wording) -> Phrase? {
        view(words).offers(input) ? nil : .refusal(.notOnScreen)
    }

    package var account: String { DemoAddress.owner }
}

/// How a run can be taken back, or tried in two ways. Whatever would copy or replay a run asks only this.
package enum Forking: Sendable {
    /// All of its state is in the world's value, so a copy is a fork.
    case byValue
    /// Some of its state lies outside, and what is done stays done.
    case never
}

/// The addresses that the phone offers to fill in.
package enum DemoAddress {
    package static let owner: String = "owner@example.com"
    package static let partner: String = "partner@example.com"
}
