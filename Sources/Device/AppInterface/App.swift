import Text
import Wire

/// An app as it lies installed on the phone.
package protocol AppProgram: Sendable {
    /// Under its icon.
    var name: Phrase { get }
    /// Of its icon and its buttons. Nil takes the phone's own.
    var color: AppColor? { get }
    /// What its screens and reports say in place of "vault".
    var contentsName: ContentsName? { get }
    /// What the demo accounts hold in place of their notes.
    var ownContents: [Note]? { get }
    /// Its entitlement. Only it can reach the keychain items of this group.
    var accessGroup: String { get }
    var forking: Forking { get }
    var contents: VaultContents { get }
    /// The keychain accounts that hold its bookkeeping and guard nothing. No fault aims at them, and no report lists them.
    var records: Set<String> { get }
    /// What its server sends when a notification arrives. Nil for an app that posts its own.
    var pushedNotification: AppNotification? { get }

    /// What an update installs over its data. Nil if that is the same program.
    var successor: (any AppProgram)? { get }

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

    // MARK: For an app that forks by replay

    /// False if it never had a process, or that has ended or gone on with another copy of this value.
    var hasLiveProcess: Bool { get }
    /// Leaves the process to the other copies.
    mutating func letGoOfProcess()
    func killProcess()
}

extension AppProgram {
    package var contents: VaultContents { .pages }
    package var color: AppColor? { nil }
    package var contentsName: ContentsName? { nil }
    package var ownContents: [Note]? { nil }
    package var records: Set<String> { [] }
    package var pushedNotification: AppNotification? { nil }
    package var successor: (any AppProgram)? { nil }
}

/// What an app shows only while its vault is open.
package enum VaultContents: Sendable {
    /// What the app fetches and decrypts itself. Its view's role says when that is on show.
    case pages
    /// The text that `System.signIn` gives or that the owner has typed as the secret, and any text that is marked private.
    case secret
}

extension App {
    /// The user can do what the view offers.
    package func obstacle(to input: UserInput, _ words: Wording) -> Phrase? {
        if view(words).offers(input) { nil } else { .refusal(.notOnScreen) }
    }

    package var account: String { DemoAddress.owner }
    package var hasLiveProcess: Bool { true }
    package func letGoOfProcess() {}
    package func killProcess() {}
}

/// How a run can be taken back, or tried in two ways. Whatever would copy or replay a run asks only this.
package enum Forking: Sendable {
    /// All of its state is in the world's value, so a copy is a fork.
    case byValue
    /// It has a process of its own. A copy gets a new one, which is taken through the same actions.
    case byReplay
    /// Some of its state lies outside, and what is done stays done.
    case never
}

/// The addresses that the phone offers to fill in.
package enum DemoAddress {
    package static let owner: String = "owner@example.com"
    package static let partner: String = "partner@example.com"
}
