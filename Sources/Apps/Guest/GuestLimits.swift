/// What a guest may take. docs/guest-protocol.md states these.
package struct GuestLimits: Sendable {
    package var turnTime: Duration = .seconds(5)
    /// For the first turn, which includes starting the program.
    package var launchTime: Duration = .seconds(10)
    package var callsInATurn: Int = 1000
    /// With nothing from the user or the world between them.
    package var turnsInARow: Int = 10_000
    package var messageBytes: Int = 1 << 20
    package var viewElements: Int = 100
    package var containerBytes: Int = 8 << 20
    package var containerEntries: Int = 1000
    package var keychainBytes: Int = 8 << 20
    package var keychainItems: Int = 1000
    /// Timers that are set and have not fired.
    package var timers: Int = 10_000

    package init() {}
}

/// Why a guest can go no further. The text follows its name: "exited with status 1".
struct GuestFailure: Error {
    var cause: String
    /// Its own code gave up, as against a hang, a limit or a breach of the protocol.
    private(set) var isDeath: Bool = false

    init(_ cause: String) { self.cause = cause }

    init(death cause: String) {
        self.cause = cause
        isDeath = true
    }

    init(brokeProtocol cause: String) { self.cause = "broke the protocol: \(cause). See docs/guest-protocol.md" }
}
