import AppInterface
import Basics
import Phone
import Simulation
import Text
import VaultApp

/// A world with PD-107's app on its phone, judged against the ten invariants after every action.
///
/// Whatever it does not answer itself, such as `isOnline` or `network`, is read from the simulation.
@dynamicMemberLookup
package struct JudgedWorld: Sendable {
    package var simulation: World
    package private(set) var monitors: Monitors = Monitors()
    /// The installed version's, which an update may have changed.
    package private(set) var profile: Profile
    package private(set) var settings: UnlockSettings
    /// Whether it has been unchanged `pd107` throughout, so that a violation is a failure rather than a finding.
    package private(set) var followsPD107: Bool
    /// To a profile that a step named.
    package private(set) var wasUpdated: Bool = false
    package private(set) var lastStepCreatedSession: Bool = false
    /// Those of either machine that the last step entered, however briefly.
    package private(set) var statesEntered: [MachineState] = []
    package private(set) var setup: RunSetup
    var ledgerReview: LedgerReview?
    private let keeper: (any KeyKeeper)?

    /// A test of the monitors passes a keeper that is broken on purpose.
    package init(setup: RunSetup = RunSetup(), environment: Environment = Environment(), keeper: (any KeyKeeper)? = nil)
    {
        self.setup = setup
        self.keeper = keeper
        profile = setup.profile
        settings = setup.settings
        followsPD107 = setup.settings == Profile.pd107.settings
        let program = VaultProgram(settings: setup.settings, keeper: keeper)
        simulation = World(installing: program, setup: setup.world, environment: environment)
    }

    package var phone: Phone { simulation.phone }
    package var backend: BackendHost { simulation.backend }

    /// The backend's clock, which nobody can set. Asking `backend` for it would copy the whole backend.
    package var trueTime: Milliseconds { simulation.system.network.backend.time }
    /// The phone's clocks.
    package var now: DeviceTime { simulation.system.now }

    package subscript<Value>(dynamicMember path: KeyPath<World, Value>) -> Value { simulation[keyPath: path] }

    /// Why the action cannot happen now. For a shortcut or a repetition, this speaks only of its start.
    package func refusal(of action: Action) -> Refusal? {
        switch action {
        case .shortcut: nil
        case .setUp(.profile), .setUp(.setting): simulation.needsFreshStart
        case .updateApp: simulation.refusal(of: .app(.update))
        default: simulation.refusal(of: action)
        }
    }

    /// Returns what happened, and why. A step that cannot happen now changes nothing, and throws its reason.
    ///
    /// In a world that cannot fork, what such a step has already sent to a real server stays sent.
    @discardableResult
    package mutating func perform(_ step: Step) throws(Refusal) -> StepReport {
        var report = StepReport(step: step)
        let stateBefore = state
        simulation.backend.remote?.beginAction(isFirstOfStep: true)
        if step.action.canFailMidway {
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
        let stateAfter = state
        if stateAfter != stateBefore, !statesEntered.contains(.app(stateAfter)) {
            statesEntered.append(.app(stateAfter))
        }
        return report
    }

    /// Takes a step again. It throws unless all goes as it went before, since what follows would rest on another past.
    package mutating func replay(_ earlier: StepReport) throws(Refusal) {
        let report: StepReport
        do { report = try perform(earlier.step) } catch { throw Refusal(.replayWasRefused(reason: error.reason)) }
        guard report.entries == earlier.entries else { throw Refusal(.replayDiffers) }
    }

    /// For the screens, and for the texts that are looked for on them. It is no action.
    package mutating func speak(_ language: Language) {
        setup.speak(language)
        simulation.speak(language)
    }

    /// Undoes what a scenario did to a real server's demo account.
    package mutating func restoreDemoAccount() { simulation.restoreDemoAccount() }

    mutating func run(_ action: Action, into report: inout StepReport) throws(Refusal) {
        switch action {
        case .setUp(let change):
            if let refusal = refusal(of: action) { throw refusal }
            setup.apply(change)
            self = JudgedWorld(setup: setup, environment: simulation.environment, keeper: keeper)
        case .setLanguage(let language): speak(language)
        case .shortcut(let shortcut): try shortcut.perform(in: &self, into: &report)
        case .repeated(let single, let count): for _ in 0..<count { try run(single, into: &report) }
        case .updateApp(let name):
            guard let new = Profile(rawValue: name) else { throw Refusal(.notForThisApp) }
            try judge(.app(.update), into: &report)
            install(new)
        default: try judge(action, into: &report)
        }
    }

    private mutating func judge(_ action: Action, into report: inout StepReport) throws(Refusal) {
        let before = Standing(of: self)
        let log = try simulation.perform(action)
        let app = vaultApp
        // The footer is about to offer the demo password, which another terminal may have changed.
        if let reason = app?.reason, reason != before.reason { simulation.learnOwnerPassword() }
        let verdict = monitors.judge(action, log: log, before: before, app: app, in: simulation)
        // Want of memory says nothing about the password, so it is no outcome of the step.
        if verdict.entries.contains(.app(.loginFailed(.outOfMemory))) { throw Refusal(.outOfMemory) }
        report.add(verdict, exchanges: log.exchanges)
    }

    private mutating func install(_ new: Profile) {
        profile = new
        settings = new.settings
        wasUpdated = true
        if new != .pd107 { followsPD107 = false }
        simulation.host.program = VaultProgram(settings: settings, keeper: keeper)
    }
}

/// How the installed version is named to people.
extension JudgedWorld {
    /// The profile's name, marked if it is weak or was changed.
    package var profileLabel: Phrase {
        settings == profile.settings ? profile.label : .setup(.changedProfile(name: profile.label))
    }

    /// The profile and its changed settings, unless they amount to PD-107.
    package var departure: Phrase? {
        guard settings != Profile.pd107.settings else { return nil }
        let changes = settings.writtenDifferences(from: profile.settings).map { ", " + $0 }
        return .setup(.departure(profile: profile.label + Phrase(changes.joined())))
    }
}

extension Action {
    /// A compound step is possible only if every part is. Stretching a password needs memory, and a real server can refuse.
    fileprivate var canFailMidway: Bool {
        switch self {
        case .enterPassword, .changePassword, .account: true
        default: isCompound
        }
    }
}
