import Basics

/// What a backend's operator chooses. No option changes a rule of the login, the feed or the ledger.
package struct BackendOptions: Sendable {
    /// Who may create an account.
    package enum Registration: Sendable {
        case closed
        case limited(perHour: Int)
    }

    package static let usualRegistrationsPerHour: Int = 300

    /// The accounts on which a tester may act. With none, that route does not exist.
    package var demoIdentities: [String]
    package var registration: Registration = .limited(perHour: usualRegistrationsPerHour)
    /// No session lives longer, whatever its client asks for.
    package var longestSession: Milliseconds?

    package init(demoIdentities: [String]) { self.demoIdentities = demoIdentities }
}
