import Basics

/// What a backend's operator chooses. No option changes a rule of the login, the feed or the ledger.
package struct BackendOptions: Sendable {
    /// Who may create an account.
    package enum Registration: Sendable {
        case closed
        case limited(perHour: Int)
    }

    package static let usualRegistrationsPerHour: Int = 300

    /// The addresses whose passwords are published. Nobody can register them.
    package let demoIdentities: [String]
    /// Without it, those accounts are as if they had never been, and a tester's routes do not exist.
    package let servesDemoAccounts: Bool
    package var registration: Registration = .limited(perHour: usualRegistrationsPerHour)
    /// No session lives longer, whatever its client asks for.
    package var longestSession: Milliseconds?

    package init(demoIdentities: [String], servesDemoAccounts: Bool) {
        self.demoIdentities = demoIdentities
        self.servesDemoAccounts = servesDemoAccounts
    }

    func hides(_ identity: String) -> Bool { !servesDemoAccounts && demoIdentities.contains(identity) }
}
