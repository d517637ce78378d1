import AppInterface
import Basics
import Cryptography
import Phone
import VaultApp

/// A phone, its app, the network, the backend and a clock, as one value. The same steps always give the same world.
public struct World: Sendable {
    package enum Place: Int, Sendable { case home, app, switcher, phoneSettings, anotherApp }

    /// 2026-03-02 08:00:00 UTC.
    package static let startTime: Milliseconds = 1_772_438_400_000

    package let workshop: Workshop
    package internal(set) var setup: WorldSetup
    /// The installed version's, which an update may have changed.
    package internal(set) var profile: Profile
    package internal(set) var settings: UnlockSettings
    /// Nil while it is not running.
    package var app: VaultApp?
    package var surroundings: Surroundings
    package internal(set) var monitors: Monitors = Monitors()
    /// What is in front, or will be when the phone is unlocked.
    package internal(set) var place: Place = .home
    package internal(set) var isInstalled: Bool = true
    package internal(set) var keepsakes: Keepsakes
    package internal(set) var hasBegun: Bool = false
    /// Whether it has been unchanged `pd107` throughout, so that a violation is a failure rather than a finding.
    package internal(set) var followsPD107: Bool
    /// To a profile that a step named.
    package internal(set) var wasUpdated: Bool = false
    /// The last erase or restore.
    package internal(set) var lastWipe: PhoneControl?
    package internal(set) var lastKeychainStatus: KeychainStatus?
    package private(set) var lastStepCreatedSession: Bool = false
    /// Those of either machine that the last step entered, however briefly.
    package private(set) var statesEntered: [MachineState] = []
    var ledgerReview: LedgerReview?

    /// An unlocked iPhone with Face ID, online, with the app installed and never launched.
    public init() { self.init(setup: WorldSetup()) }

    package init(setup: WorldSetup, workshop: Workshop = Workshop()) {
        self.setup = setup
        self.workshop = workshop
        profile = setup.profile
        settings = setup.settings
        followsPD107 = setup.settings == Profile.pd107.settings
        var random = workshop.server == nil ? RandomSource(seed: setup.seed, label: "phone") : .system
        keepsakes = Keepsakes(backupKey: BackupKey(random: &random))
        let web = Web(setup: setup, workshop: workshop)
        var phone = Phone(
            model: setup.model, time: web.time, hardwareKey: HardwareKey(random: &random),
            backupKey: keepsakes.backupKey,
            crypto: workshop.crypto, random: &random)
        phone.promptsAllowRetries = setup.promptsAllowRetries
        surroundings = Surroundings(phone: phone, web: web, random: random)
    }

    /// Applies the step. One that cannot happen now changes nothing, and throws its reason.
    public mutating func apply(_ step: Step) throws(Refusal) { _ = try perform(step) }

    package mutating func perform(_ step: Step) throws(Refusal) -> StepReport {
        var report = StepReport(step: step)
        let stateBefore = state
        workshop.server?.beginAction(isFirstOfStep: true)
        if step.action.canFailMidway || workshop.server != nil {
            var attempt = self
            try attempt.run(step.action, into: &report)
            self = attempt
        } else {
            try run(step.action, into: &report)
        }
        // A change of language is no action, and must not hide what the last one did.
        if case .setLanguage = step.action { return report }
        lastStepCreatedSession = report.createdSession
        statesEntered = report.transitions.map(\.to)
        // A process that ends walks no transition.
        if state != stateBefore, !statesEntered.contains(.app(state)) { statesEntered.append(.app(state)) }
        return report
    }

    mutating func run(_ action: Action, into report: inout StepReport) throws(Refusal) {
        if let refusal = refusal(of: action) { throw refusal }
        switch action {
        case .setUp(let change):
            setup.apply(change)
            self = World(setup: setup, workshop: workshop)
        case .setLanguage(let language): setup.speak(language)
        case .shortcut(let shortcut): try run(shortcut, into: &report)
        case .repeated(let single, let count): for _ in 0..<count { try run(single, into: &report) }
        default: try runSingle(action, into: &report)
        }
    }

    private mutating func runSingle(_ action: Action, into report: inout StepReport) throws(Refusal) {
        hasBegun = true
        workshop.server?.beginAction(isFirstOfStep: false)
        surroundings.witness = Witness(before: self)
        if action == .enterPassword(.correct) || action == .enterPassword(.old) {
            surroundings.web.learnOwnerPassword()
        }
        try execute(action)
        // Coming to the front has just run the check, and nothing has changed since.
        if appIsInFront, !surroundings.witness.endedWithCheck { deliver(.worldChanged) }
        // The footer is about to offer the demo password, which another terminal may have changed.
        if app?.reason != nil, app?.reason != surroundings.witness.reasonBefore {
            surroundings.web.learnOwnerPassword()
        }
        let verdict = monitors.judge(action, app: app, surroundings: surroundings)
        report.add(surroundings.witness, exchanges: surroundings.web.exchanges, verdict: verdict)
        surroundings.web.exchanges = []
        surroundings.witness = Witness()
    }

    private mutating func execute(_ action: Action) throws(Refusal) {
        switch action {
        case .setUp, .setLanguage, .shortcut, .repeated: break
        case .app(let control): execute(control)
        case .updateApp(let new): update(to: new)
        case .tap(.choosePassword) where phone.prompt != nil: endPrompt(.fallback)
        case .tap, .readNote, .enterAddress, .enterPassword, .enterCode: try act(action)
        case .scan(let person): scan(person)
        case .prompt(let control): execute(control)
        case .phone(let control): execute(control)
        case .enroll(let person): setEnrolled(phone.sensor.enrolled + [person])
        case .unenroll(let person): setEnrolled(phone.sensor.enrolled.filter { $0 != person })
        case .enterWrongPasscode: enterWrongPasscode()
        case .missInAnotherApp: missInAnotherApp()
        case .wait(let span): wait(span)
        case .waitUntil(let minute): wait(span(untilMinute: minute))
        case .setClock(let span): changeSettings { $0.phone.clocks.wall += span }
        case .changeTimeZone(let hours): changeSettings { $0.phone.clocks.timeZoneHours += hours }
        case .account(let control): try execute(control)
        case .changePassword(let new): try changePassword(to: new)
        case .fault(let fault): execute(fault)
        case .crash(let count): if count == 0 { endProcess() } else { surroundings.faults.writesUntilCrash = count }
        case .keychain(let item, let operation): execute(operation, on: item)
        }
    }
}

/// What the tester has taken off the phone and may bring back.
package struct Keepsakes: Sendable {
    let backupKey: BackupKey
    package internal(set) var backup: Backup?
    package internal(set) var files: [String: Bytes]?
    package internal(set) var everything: (files: [String: Bytes], rows: [KeychainRow], keystore: Keystore)?
}

extension Action {
    package var isCompound: Bool {
        switch self {
        case .shortcut, .repeated: true
        default: false
        }
    }

    /// A compound step is possible only if every part is, and one that stretches a password needs the memory for it.
    fileprivate var canFailMidway: Bool {
        switch self {
        case .enterPassword, .changePassword, .account: true
        default: isCompound
        }
    }
}
