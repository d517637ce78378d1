import AppInterface
import Basics
import Phone
import Text

/// A phone, an app on it, the network, the backend and a clock, as one value. The same actions always give the same world.
package struct World: Sendable {
    /// 2026-03-02 08:00:00 UTC.
    package static let startTime: Milliseconds = 1_772_438_400_000
    /// The year 9000, which keeps every date at four digits and every sum far from overflow.
    static let endOfTime: Milliseconds = 221_845_392_000_000

    @Boxed package private(set) var environment: Environment
    package private(set) var setup: WorldSetup
    package var system: PhoneSystem
    package var host: AppHost
    package internal(set) var owner: Owner
    @Boxed package internal(set) var copies: Copies
    package internal(set) var testerApp: TesterApp = TesterApp()
    /// The last erase or restore.
    package internal(set) var lastWipe: PhoneControl?
    package private(set) var hasBegun: Bool = false
    /// Who has the phone in their hand.
    package var holder: Person = .owner
    @Boxed package private(set) var guarantees: GuaranteeMonitor = GuaranteeMonitor()
    /// Nil unless a process of the app's runs that forks by replay.
    private var replay: Replay?

    /// An unlocked phone, online, with the app installed and never launched.
    package init(
        installing program: any AppProgram, setup: WorldSetup = WorldSetup(), environment: Environment = Environment()
    ) {
        self.setup = setup
        self.environment = environment
        let backend = BackendHost(seed: setup.seed, environment: environment)
        var random = backend.randomSource("phone")
        owner = Owner(hasTwoFactor: setup.hasTwoFactor, random: backend.randomSource("web"))
        let backupKey = BackupKey(random: &random)
        copies = Copies(backupKey: backupKey)
        var phone = Phone(
            model: setup.model, time: backend.time, hardwareKey: HardwareKey(random: &random),
            backupKey: backupKey, crypto: environment.crypto, random: &random)
        phone.promptsAllowRetries = setup.promptsAllowRetries
        phone.keychain.invalidatedItemsReadAsMissing = setup.invalidatedItemsReadAsMissing
        phone.theftProtection.isOn = setup.hasTheftProtection
        for change in setup.habits { change.apply(to: &phone) }
        system = PhoneSystem(phone: phone, network: Network(backend: backend), random: random, program: program)
        system.language = setup.language
        system.guestReplies = environment.guestReplies
        host = AppHost(program: program)
    }

    /// These lend their part, since a plain getter would copy all of it.
    package var phone: Phone { _read { yield system.phone } }
    package var network: Network { _read { yield system.network } }
    package var backend: BackendHost { _read { yield system.network.backend } }
    package var language: Language { setup.language }
    package var isOnline: Bool { system.network.isOnline }
    package var isInstalled: Bool { host.isInstalled }
    package var appIsInFront: Bool { host.isInFront(on: system.phone) }
    /// In front, or in the app switcher.
    package var appIsInSight: Bool { host.app != nil && host.showsApp && !system.phone.isLocked }
    package var twoFactorCode: String? { owner.code(at: backend.time) }

    /// A real server cannot be taken back, whatever the app can.
    package var forking: Forking { if environment.server == nil { host.program.forking } else { .never } }

    /// Every byte of the files, the keychain table and the backup, once that is decrypted.
    package var storedBytes: [Bytes] {
        let secrets = phone.keychain.table.rows.map(\.packed) + phone.keystore.entries.values.map(\.packed)
        return Array(phone.files.values) + secrets + [decryptedBackup]
    }

    /// A copy that can go its own way, and leaves a guest's process to this one.
    package var forked: World {
        var copy = self
        copy.host.app?.letGoOfProcess()
        return copy
    }

    var decryptedBackup: Bytes { copies.backup?.decrypted(with: copies.backupKey, crypto: environment.crypto) ?? [] }

    /// Returns the log of what happened. An action that cannot happen now throws its reason.
    ///
    /// A repetition, or an action that needs Argon2id, a real server or a guest, can also fail midway. To undo that, try it on a copy.
    package mutating func perform(_ action: Action) throws(Refusal) -> CallLog {
        if let refusal = refusal(of: action) { throw refusal }
        var log = CallLog()
        switch action {
        case .setUp(let change) where !hasBegun:
            setup.apply(change)
            self = World(installing: host.program, setup: setup, environment: environment)
        case .setLanguage(let language): speak(language)
        case .repeated(let single, let count):
            for _ in 0..<count { log.append(contentsOf: try perform(single)) }
        default: log = try actRevivingIfNeeded(resolve(action))
        }
        return log
    }

    /// Gives a guest a new process, if this copy of the world has lost its own. It throws unless all goes as it went before.
    package mutating func revive() throws(Refusal) {
        guard host.app?.hasLiveProcess == false else { return }
        guard let replay, forking == .byReplay else { throw Refusal(appFailure: .refusal(.processIsLost)) }
        var rebuilt = try replay.run()
        rebuilt.holder = holder
        rebuilt.setup = setup
        rebuilt.system.language = language
        self = rebuilt
    }

    /// For an app whose code runs by itself, and not in answer to an event. One that is leaving can raise no prompt.
    package mutating func makeCalls<Answer>(isLeaving: Bool = false, _ calls: (inout PhoneSystem) -> Answer) -> (
        answer: Answer, log: CallLog
    ) {
        system.callerIsInFront = appIsInFront && !isLeaving
        let answer = calls(&system)
        host.deliverOwedEvents(&system)
        defer { system.log = CallLog() }
        return (answer, system.log)
    }

    package mutating func speak(_ language: Language) {
        setup.speak(language)
        system.language = language
    }

    /// With a real server, another terminal may have changed the demo password.
    package mutating func learnOwnerPassword() { owner.learnPassword(from: backend) }

    package mutating func provideAccount(_ identity: String) throws(Refusal) {
        let totpSecret = identity == DemoAddress.owner ? owner.totpSecret : nil
        let contents = host.program.ownContents
        guard let key = try system.network.backend.provide(identity, totpSecret: totpSecret, contents: contents) else {
            return
        }
        system.note(fact: .accountWasCreated(key: key, password: owner.password(of: identity) ?? ""))
    }

    /// A guest needs no process for an action that it does not hear of, or has replied to before.
    private mutating func actRevivingIfNeeded(_ action: Action) throws(Refusal) -> CallLog {
        if host.app?.hasLiveProcess != true, forking == .byReplay {
            var withoutProcess = forked
            if let log = try? withoutProcess.act(action, mayStartProcess: false) {
                self = withoutProcess
                return log
            }
        }
        if !action.endsProcess { try revive() }
        return try act(action, mayStartProcess: true)
    }

    mutating func act(_ action: Action, mayStartProcess: Bool) throws(Refusal) -> CallLog {
        system.mayStartProcess = mayStartProcess
        if host.program.forking == .byReplay, host.app == nil { replay = Replay(from: self) }
        let turn = Replay.Turn(action: action, holder: holder, language: system.language)
        let wasAtPrompt = system.phone.prompt != nil

        hasBegun = true
        holder = action.subject ?? holder
        environment.server?.beginAction(isFirstOfStep: false)
        let isTouch = action.isTouch(in: self)
        if isTouch { system.phone.notifications.showsBanner = false }
        try action.perform(in: &self)
        if isTouch { system.phone.noteTouch() }
        tellAppOfChange()
        if backend.isRemote { noteRefusedDemoPassword() }
        if let failure = system.appFailure.take() {
            system.log = CallLog()
            throw failure
        }
        if environment.judgesGuarantees { judgeGuarantees(after: action, wasAtPrompt: wasAtPrompt) }

        var log = CallLog()
        swap(&log, &system.log)
        if host.app == nil { replay = nil }
        if replay != nil {
            let impression = Replay.impression(of: log, in: self)
            replay?.add(turn, leaving: impression)
        }
        return log
    }

    private mutating func noteRefusedDemoPassword() {
        let wasTrue = system.log.facts.contains(.passwordWasTyped(isTrue: true))
        let wasRefused = system.log.exchanges.contains { $0.fault == nil && $0.response?.problem == .wrongProof }
        guard wasTrue, wasRefused, backend.trouble == nil else { return }
        system.network.backend.trouble = backend.remote?.causeOfRefusedDemoPassword
    }

    private mutating func judgeGuarantees(after action: Action, wasAtPrompt: Bool) {
        var monitor = guarantees
        for fact in monitor.judge(action, wasAtPrompt: wasAtPrompt, in: self) { system.note(fact: fact) }
        guarantees = monitor
    }

    private mutating func tellAppOfChange() {
        guard appIsInFront else { return }
        // An app that has just come to the front has seen the change.
        let hasLooked = system.log.containsEvent { if case .cameToFront = $0 { true } else { false } }
        if !hasLooked { host.deliver(.worldChanged, &system) }
    }
}
