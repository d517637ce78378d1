import Backend
import Basics
import Text
import VaultApp
import Wire

/// What really happened during one action, as seen at the edges of the app.
struct Witness: Sendable {
    var entries: [TraceEntry] = []

    var vaultWasOpen: Bool = false
    var appWasRunning: Bool = false
    /// The vault was open in the background, with biometric unlock on.
    var vaultWasCovered: Bool = false
    var reasonBefore: PasswordReason?
    var sessionsBefore: [Session] = []

    var elapsed: Milliseconds = 0
    var restarted: Bool = false
    var enrollmentsChanged: Bool = false
    var keychainWasReplaced: Bool = false
    var passwordChanged: Bool = false
    var userActed: Bool = false
    var crashed: Bool = false
    var endedWithCheck: Bool = false

    var usedSensor: Bool = false
    var enclaveMatched: Bool = false
    var promptResult: PromptResult?
    var releasedKey: BioKey?

    var typedTruePassword: Bool?
    var triedLogin: Bool = false
    var proofWasForged: Bool = false
    var createdSession: Bool = false
    var loginCompleted: Bool = false
    var loginFailed: Bool = false
    var feedWasAnswered: Bool = false

    var recorded: [AuditEvent] = []
    /// An event that a stored change of the lifecycle owed, and that was not stored ahead of it.
    var unrecorded: AuditEventType?
    var queueWasRewritten: Bool = false
    /// The bytes that reached the files, the keychain table or a backup.
    var stored: Bytes = []
    /// The bytes that the app was given, or put into the keychain.
    var received: Bytes = []

    init() {}

    init(before world: World) {
        vaultWasOpen = world.app?.vault != nil
        appWasRunning = world.app != nil
        vaultWasCovered = vaultWasOpen && world.app?.presence == .background && world.app?.lifecycle == .enabled
        reasonBefore = world.app?.reason
        sessionsBefore = world.surroundings.web.backend?.store.sessions ?? []
    }
}

/// The monitors' answer for one action.
struct Verdict {
    var entries: [TraceEntry] = []
    var tested: Invariants = Invariants()
    var createdSession: Bool = false

    mutating func require(_ invariant: Invariant, _ holds: Bool, else violation: @autoclosure () -> ViolationText) {
        if !holds { entries.append(.violated(invariant, .violation(violation()))) }
    }
}
