import AppInterface
import Basics
import Cryptography
import Phone
import Text
import Wire

/// The phone and its network as an app meets them. It answers the app's calls, lets faults strike, and keeps the log.
package struct PhoneSystem: Sendable {
    package var phone: Phone
    package var network: Network
    package var random: RandomSource
    package internal(set) var faults: StorageFaults = StorageFaults()
    /// The app's access groups, its own first.
    package var entitlements: [String]
    let records: Set<String>
    /// How many prompts have opened, in all.
    package internal(set) var promptCount: Int = 0
    /// It grows with each of the app's writes.
    var storageVersion: Int = 0
    package private(set) var links: [String] = []
    /// Empty for an app with pages of its own, whose module has steps for its files.
    package private(set) var fileHistory: FileHistory = FileHistory()
    private let keepsFileHistory: Bool
    var calls: CallState = CallState()
    @Boxed var accountLink: AccountLink? = nil
    package internal(set) var language: Language = .english
    package internal(set) var callerIsInFront: Bool = false
    package internal(set) var mayStartProcess: Bool = true
    package internal(set) var guestReplies: GuestReplies?
    /// Why the app's process can go no further.
    var appFailure: Refusal?
    /// From the fatal write to the end of the event. Nothing that the app does meanwhile takes effect.
    var hasCrashed: Bool = false
    var log: CallLog = CallLog()

    init(phone: Phone, network: Network, random: RandomSource, program: any AppProgram) {
        self.phone = phone
        self.network = network
        self.random = random
        entitlements = [program.accessGroup]
        records = program.records
        keepsFileHistory = program.contents == .secret
        if let link = program.pushedNotification?.link { links = [link] }
    }

    var accessGroup: String { entitlements[0] }

    /// What the app's domain state is whenever preflight passes.
    package var presentDomainState: Bytes? { phone.enrollmentDigest(for: accessGroup) }

    mutating func note(_ note: PhoneNote) { log.append(.phone(note)) }

    mutating func note(fact: Fact) { log.append(.fact(fact)) }

    mutating func noteScan(of person: Person?, matched: Bool) {
        note(.scanned(person, matched: matched))
        if phone.sensor.isLockedOut { note(.sensorLocked(briefly: !phone.sensor.needsPasscode)) }
    }

    mutating func carry(_ request: Request) -> Response? {
        guard let exchange = network.carry(request, random: &random) else { return nil }
        log.append(.exchange(exchange))
        return exchange.response
    }

    mutating func record(_ call: @autoclosure () -> SystemCall) {
        if !hasCrashed { log.append(.call(call())) }
    }

    mutating func spendWriteFault() -> Bool {
        defer { faults.failsNextKeyWrite = false }
        return faults.failsNextKeyWrite
    }

    /// For a write that has just completed, after which an armed crash may strike.
    mutating func recordWrite(_ call: SystemCall) {
        record(call)
        storageVersion += 1
        guard let left = faults.writesUntilCrash else { return }
        faults.writesUntilCrash = if left > 1 { left - 1 } else { nil }
        hasCrashed = left == 1
    }
}

/// The faults that wait for one of the app's writes.
package struct StorageFaults: Sendable, Equatable {
    /// It spares the program's `records`.
    package var failsNextKeyWrite: Bool = false
    package var deletesFail: Bool = false
    package var writesUntilCrash: Int?
}

extension PhoneSystem: System {
    package var crypto: any CryptoSuite { network.backend.crypto }
    package var usesKeystore: Bool { phone.traits.system.usesKeystore }
    package var wasUnlockedSinceBoot: Bool { !phone.enclave.isBeforeFirstUnlock }
    package var zoneHours: Int { phone.clocks.timeZoneHours }
    package var phoneIsLocked: Bool { phone.isLocked }

    package var awaitsPrompt: Bool { phone.prompt != nil || !calls.owed.isEmpty }
    package var awaitsActivation: Bool { phone.timers.isSet(Timers.activation) }
    package var files: [String: Bytes] { phone.files }

    package var timerCount: Int { phone.timers.countOfApp }
    package var keychainUsage: (items: Int, bytes: Int) { phone.keychain.table.usage }

    package var now: DeviceTime {
        DeviceTime(wall: phone.clocks.wall, monotonic: phone.clocks.monotonic, bootID: phone.clocks.bootID)
    }

    package mutating func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight {
        var answer = Preflight(
            error: phone.preflight(policy), biometryType: phone.traits.sensor.kind, sensorWorks: phone.sensor.isWorking,
            hasEnrollments: phone.sensor.hasEnrollments, domainState: phone.domainState(for: accessGroup))
        if answer.hasEnrollments { answer.stateHash = answer.domainState ?? presentDomainState }
        record(.canEvaluatePolicy(policy, answer: answer))
        return answer
    }

    package mutating func readFile(_ name: String) -> Bytes? {
        let answer = phone.files[name]
        record(.readFile(name, answer: answer))
        return answer
    }

    package mutating func writeFile(_ name: String, _ bytes: Bytes) {
        guard !hasCrashed else { return }
        phone.files[name] = bytes
        if keepsFileHistory { fileHistory.note(bytes, of: name) }
        recordWrite(.writeFile(name, bytes))
    }

    package mutating func appendToFile(_ name: String, _ bytes: Bytes) {
        guard !hasCrashed else { return }
        phone.files[name, default: []] += bytes
        recordWrite(.appendToFile(name, bytes))
    }

    package mutating func removeFile(_ name: String) {
        guard !hasCrashed else { return }
        guard phone.files[name] != nil else { return record(.removeFile(name)) }
        phone.files[name] = nil
        recordWrite(.removeFile(name))
    }

    package mutating func send(_ request: Request) -> Response? {
        guard !hasCrashed else { return nil }
        let response = carry(request)
        record(.send(request.route, status: response?.status))
        return response
    }

    /// A real server made its accounts itself, so only a login tells the watches which key to look for.
    package mutating func noteLogin(of identity: String, giving key: VaultKey) {
        guard network.backend.isRemote, network.backend.vaultKey(of: identity) == nil else { return }
        network.backend.note(key, of: identity)
        note(fact: .accountWasCreated(key: key, password: DemoAccount.named(identity)?.firstPassword ?? ""))
    }

    package mutating func setTimer(_ id: String, after delay: Milliseconds?) {
        guard !hasCrashed else { return }
        // Time must move between two firings, or a wait would never end. No wait reaches past the upper limit.
        let due = delay.map { phone.clocks.monotonic + min(max(1, $0), World.endOfTime) }
        phone.timers.set(id, due: due)
        record(.setTimer(id, after: delay))
    }

    package mutating func post(_ notification: AppNotification) {
        guard !hasCrashed else { return }
        phone.notifications.post(notification)
        if let link = notification.link { name(links: [link]) }
        record(.post(notification))
    }

    package mutating func name(links named: [String]) { links = Array((links + named).uniqued.prefix(4)) }

    package mutating func remark(_ remark: any Sendable) {
        if !hasCrashed { log.append(.remark(remark)) }
    }

    package mutating func fail(_ cause: String, isDeath: Bool) {
        appFailure = appFailure ?? Refusal(appFailure: Phrase(cause), isDeath: isDeath)
    }
}
