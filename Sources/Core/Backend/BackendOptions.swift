import Basics

/// How a backend is run: inside a simulated world, or as a server under its operator's limits.
package struct BackendOptions: Sendable {
    /// Who may create an account.
    package enum Registration: Sendable {
        case open, closed
        case limited(perHour: Int)
    }

    /// The accounts on which a tester may act. With none, that route does not exist.
    package var demoIdentities: [String]
    package var registration: Registration = .open
    /// No session lives longer, whatever its client asks for.
    package var longestSession: Milliseconds?
    private let isEmbedded: Bool

    package init(demoIdentities: [String], isEmbedded: Bool) {
        self.demoIdentities = demoIdentities
        self.isEmbedded = isEmbedded
    }

    /// A scenario sees a block before the password is judged. A server tells only a valid proof.
    var revealsBlockEarly: Bool { isEmbedded }
    /// A scenario's time may stand still, so its owner could never wait for the next two-factor code.
    var acceptsCodeAgain: Bool { isEmbedded }
    /// A scenario's ledger holds the phone's events alone, and its phone hears all of the account's news.
    var keepsOwnRecords: Bool { !isEmbedded }
    var distrustsDevices: Bool { !isEmbedded }
}
