import AppInterface
import Basics
import Phone
import Simulation
import Text
import VaultApp

/// A world with PD-107's app or a guest on its phone, judged against the ten invariants after every action.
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
    package private(set) var attempts: Attempts = Attempts()
    package private(set) var setup: RunSetup
    /// Whether a step's report has the calls of PD-107's app, as it always has a guest's.
    package var reportsCalls: Bool = false
    var ledgerReview: LedgerReview?
    private let keeper: (any KeyKeeper)?

    /// A test of the monitors passes a keeper that is broken on purpose.
    package init(setup: RunSetup = RunSetup(), environment: Environment = Environment(), keeper: (any KeyKeeper)? = nil)
    {
        self.setup = setup
        self.keeper = keeper
        profile = setup.profile
        settings = setup.settings
        followsPD107 = setup.guest == nil && setup.settings == Profile.pd107.settings
        let program = setup.guest?.program ?? setup.program(with: setup.settings, keeper: keeper)
        simulation = World(installing: program, setup: setup.world, environment: environment)
        monitors.limits = setup.limits
    }

    package var isGuest: Bool { setup.guest != nil }

    /// A copy that can go its own way, and leaves a guest's process to this one.
    package var forked: JudgedWorld {
        var copy = self
        copy.simulation = simulation.forked
        return copy
    }

    /// These lend their part, since a plain getter would copy all of it.
    package var phone: Phone { _read { yield simulation.phone } }
    package var backend: BackendHost { _read { yield simulation.backend } }

    /// The backend's clock, which nobody can set. Asking `backend` for it would copy the whole backend.
    package var trueTime: Milliseconds { simulation.system.network.backend.time }
    /// The phone's clocks.
    package var now: DeviceTime { simulation.system.now }

    package subscript<Value>(dynamicMember path: KeyPath<World, Value>) -> Value { simulation[keyPath: path] }

    /// Why the action cannot happen now. For a shortcut or a repetition, this speaks only of its start.
    package func refusal(of action: Action) -> Refusal? {
        if isGuest, let misfit = action.misfitForGuests { return misfit }
        return switch action {
        case .shortcut, .errand: nil
        case .setUp(.profile), .setUp(.setting): simulation.needsFreshStart
        case .updateApp: simulation.refusal(of: .app(.update))
        default: simulation.refusal(of: action)
        }
    }

    /// Returns what happened, and why. A step that cannot happen now changes nothing, and throws its reason.
    ///
    /// In a world that cannot fork, what such a step has already sent to a real server stays sent.
    @discardableResult
    package mutating func perform(_ step: Step, keepingMoments: Bool = false) throws(Refusal) -> StepReport {
        let handsPhoneOver = step.subject ?? simulation.holder != simulation.holder
        guard step.action.canFailMidway || isGuest || handsPhoneOver else {
            return try performOrSpoil(step, keepingMoments: keepingMoments)
        }
        var attempt = self
        let report = try attempt.performOrSpoil(step, keepingMoments: keepingMoments)
        self = attempt
        return report
    }

    /// The same for a copy that is dropped if the step is refused, since it may be left halfway through it.
    package mutating func performOrSpoil(_ step: Step, keepingMoments: Bool = false) throws(Refusal) -> StepReport {
        var report = StepReport(step: step)
        if keepingMoments { report.moments = [Moment(action: nil, entries: [], world: forked)] }
        if !step.action.isSetup { attempts.forgetLastStep() }
        let stateBefore = state
        simulation.backend.remote?.beginAction(isFirstOfStep: true)
        simulation.holder = step.subject ?? simulation.holder
        simulation.system.network.backend.trouble = nil
        do { try run(step.action, into: &report) } catch {
            throw backend.trouble.map(Refusal.init(serverTrouble:)) ?? error
        }
        report.serverTrouble = backend.trouble
        // What it takes to set the scene is nobody's attempt.
        if step.action.isStateOfApp { attempts.forgetLastStep() }
        if isGuest { report.guestTexts = simulation.appTexts }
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
    @discardableResult
    package mutating func replay(_ earlier: StepReport, keepingMoments: Bool = false) throws(Refusal) -> StepReport {
        let report: StepReport
        do { report = try perform(earlier.step, keepingMoments: keepingMoments) } catch {
            throw Refusal(appFailure: .refusal(.replayWasRefused(reason: error.reason)))
        }
        let isSame =
            report.entries == earlier.entries && report.calls == earlier.calls
            && report.guestTexts == earlier.guestTexts
        guard isSame else { throw Refusal(appFailure: .refusal(isGuest ? .guestReplaysDifferently : .replayDiffers)) }
        return report
    }

    /// For the screens, and for the texts that are looked for on them. It is no action.
    package mutating func speak(_ language: Language) {
        setup.speak(language)
        simulation.speak(language)
    }

    mutating func run(_ action: Action, into report: inout StepReport) throws(Refusal) {
        if isGuest, let misfit = action.misfitForGuests { throw misfit }
        switch action {
        case .setUp(let change):
            if let refusal = refusal(of: action) { throw refusal }
            setup.apply(change)
            self = JudgedWorld(setup: setup, environment: simulation.environment, keeper: keeper)
        case .setLanguage(let language): speak(language)
        case .shortcut(let shortcut) where isGuest:
            try JudgedUser.act(in: &self, into: &report, shortcut.perform(inGuestOf:))
        case .shortcut(let shortcut): try shortcut.perform(in: &self, into: &report)
        case .errand(let errand): try JudgedUser.act(in: &self, into: &report, errand.perform(by:))
        case .repeated(let single, let count): for _ in 0..<count { try run(single, into: &report) }
        case .updateApp(let name):
            guard let new = Profile(rawValue: name) else { throw Refusal(.notForThisApp) }
            try judge(.app(.update), into: &report)
            install(new)
        case _ where isGuest: try judgeGuest(action, into: &report)
        case .tapLabel, .type: try judge(simulation.resolve(action), into: &report)
        default: try judge(action, into: &report)
        }
    }

    private mutating func judgeGuest(_ action: Action, into report: inout StepReport) throws(Refusal) {
        let wasClosed = simulation.guarantees.vault.isClosed
        let plain = (try? simulation.resolve(action)) ?? action
        let log = try simulation.perform(action)
        note(plain, log: log, verdict: monitors.judge(guest: log, wasClosed: wasClosed, in: simulation), in: &report)
        report.add(callsIn: log)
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
        note(action, log: log, verdict: verdict, in: &report)
        if reportsCalls { report.add(callsIn: log) }
    }

    private mutating func note(_ action: Action, log: CallLog, verdict: Verdict, in report: inout StepReport) {
        attempts.read(log, of: action)
        report.add(verdict, exchanges: log.exchanges)
        guard !report.moments.isEmpty else { return }
        report.moments.append(Moment(action: action, entries: verdict.entries, world: forked))
    }

    private mutating func install(_ new: Profile) {
        profile = new
        settings = new.settings
        wasUpdated = true
        monitors.limits = setup.limits(for: settings)
        if new != .pd107 { followsPD107 = false }
        simulation.host.program = setup.program(with: settings, keeper: keeper)
    }
}

/// How the installed version is named to people.
extension JudgedWorld {
    /// The profile's name, marked if it is weak or was changed.
    package var profileLabel: Phrase {
        if let guest = setup.guest { return .guest(.label(name: guest.name)) }
        return settings == profile.settings ? profile.label : .setup(.changedProfile(name: profile.label))
    }

    /// The profile and its changed settings, unless they amount to PD-107. For a guest, what is not judged.
    package var departure: Phrase? {
        if isGuest {
            return .guest(.invariantsNotJudged(ids: Invariant.notJudgedForGuests.map(\.id).joined(separator: ", ")))
        }
        guard settings != Profile.pd107.settings else { return nil }
        let design = ([profile.label] + settings.writtenDifferences(from: profile.settings)).joined(separator: ", ")
        return .setup(.departure(profile: design + (monitors.limits.remark ?? Phrase(""))))
    }
}

extension Action {
    /// A compound step is possible only if every part is. Stretching a password needs memory, and a real server can refuse.
    fileprivate var canFailMidway: Bool {
        switch self {
        case .enterPassword, .type, .changePassword, .account: true
        default: isCompound
        }
    }
}
