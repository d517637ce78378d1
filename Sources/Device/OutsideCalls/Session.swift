import AppInterface
import Basics
import Phone
import Sentences
import Simulation
import Text

/// One world, and the calls from outside that wait on it.
package struct Session: Sendable {
    /// A sentence that never ends a prompt must not hang a test. No sensor takes this many scans.
    private static let mostAnswersToACall: Int = 10

    package private(set) var world: World
    /// Nil leaves prompts open.
    package var promptAnswer: PhoneSentence? = PhoneSentence(.scan(.owner))
    /// For tests that know nothing of the phone, and so cannot say that the owner types it where a prompt takes no scan.
    package var ownerTypesPasscode: Bool = false
    package var whereabouts: Whereabouts
    /// Nil unless somebody reads them.
    package var calls: [CallSummary]?
    private var sharedGroups: [String]
    /// Where the app's entitlements are not known, it has every group that it names.
    private let grantsAnyGroup: Bool
    private var waiting: [Int: GuardedCall] = [:]
    private var answers: [(pending: Int, answer: CallAnswer)] = []
    private var firedTimers: [String] = []
    /// What is left of a step that has paused.
    private var unfinished: [Action] = []

    package init(defaultGroup: String, sharedGroups: [String]?, presence: Presence, setup: WorldSetup = WorldSetup()) {
        var setup = setup
        setup.promptsAllowRetries = true
        // The calling code has no screen to judge.
        var environment = Environment()
        environment.judgesGuarantees = false
        world = World(installing: CallingCode(accessGroup: defaultGroup), setup: setup, environment: environment)
        whereabouts = Whereabouts(presence: presence)
        self.sharedGroups = sharedGroups ?? []
        grantsAnyGroup = sharedGroups == nil
    }

    package var elapsed: Milliseconds { world.elapsed }
    package var stepIsUnfinished: Bool { !unfinished.isEmpty }

    /// Of the calls whose prompts have ended.
    package mutating func takeAnswers() -> [(pending: Int, answer: CallAnswer)] { exchange(&answers, with: []) }

    package mutating func takeFiredTimers() -> [String] { exchange(&firedTimers, with: []) }

    // MARK: Steps

    /// One that cannot happen now changes nothing.
    package mutating func apply(_ sentence: PhoneSentence) throws(InputError) {
        self = try trying(sentence).outcome
    }

    /// The same, but it pauses when the app has left. The app then acts before a lock, a new date, or its return.
    package mutating func applyUntilAppHasLeft(_ sentence: PhoneSentence) throws(InputError) {
        let (whole, actions) = try trying(sentence)
        let locks = whole.world.phone.isLocked && whole.world.host.app != nil
        if whereabouts.isInSight, locks || actions.contains(where: \.single.setsClock) {
            comeToFront(forCall: false)
            if let log = try? world.perform(.prompt(.interrupt)) { read(log) }
            whereabouts.leave(at: elapsed)
            unfinished = actions
        } else if actions.count > 1, actions.last == .app(.open) {
            try perform(actions.dropLast(), of: sentence)
            unfinished = [.app(.open)]
        } else {
            self = whole
        }
    }

    /// A step that is done in Settings or in another app ends with the app back in front, if it was there before.
    private func trying(_ sentence: PhoneSentence) throws(InputError) -> (outcome: Session, actions: [Action]) {
        var attempt = self
        let actions = try attempt.perform(sentence.actions, of: sentence)
        let isElsewhere = [.phoneSettings, .anotherApp].contains(attempt.world.host.place)
        let isErrand = isElsewhere && whereabouts.isInSight && actions != [.phone(.openSettings)]
        guard isErrand, whereabouts.presence == .asStepsLeaveIt, !attempt.world.phone.isLocked else {
            return (attempt, actions)
        }
        try attempt.perform([.app(.open)], of: sentence)
        return (attempt, actions + [.app(.open)])
    }

    /// Returns those that were possible.
    @discardableResult
    private mutating func perform(_ actions: [Action], of sentence: PhoneSentence) throws(InputError) -> [Action] {
        for (count, action) in actions.enumerated() {
            let before = self
            do { try perform(action) } catch {
                self = before
                if sentence.isOptional { return Array(actions.prefix(count)) }
                throw InputError("\"\(sentence.text)\" is not possible now. \(error)")
            }
        }
        return actions
    }

    package mutating func finishStep() throws(InputError) {
        for action in exchange(&unfinished, with: []) { try apply(PhoneSentence(action)) }
    }

    /// Returns why the prompt was canceled, if the answer could not be given at all.
    package mutating func answerPrompts() -> InputError? {
        guard let promptAnswer else { return nil }
        var obstacle: InputError?
        let mustAllow = world.phone.prompt?.asksPermission == true && promptAnswer.actions != [.prompt(.refuse)]
        if mustAllow { try? perform(.prompt(.allow)) }
        for answers in 0..<Self.mostAnswersToACall where world.phone.prompt != nil {
            var answer = promptAnswer
            if ownerTypesPasscode, world.phone.prompt?.showsKeypad == true {
                answer = PhoneSentence(.prompt(.enterPasscode))
            }
            do { try apply(answer) } catch {
                if answers == 0 { obstacle = error }
                break
            }
            if answers == Self.mostAnswersToACall - 1, world.phone.prompt != nil {
                obstacle = InputError("\"\(answer.text)\" does not end it.")
            }
        }
        if world.phone.prompt != nil { try? perform(.prompt(.cancel)) }
        return obstacle
    }

    private mutating func perform(_ action: Action) throws(Refusal) {
        // Opening the app is an action, and setting up must come before any.
        if case .setUp = action { return read(try world.perform(action)) }
        comeToFront(forCall: false)
        read(try world.perform(action))
        whereabouts.follow(action, in: world)
        guard world.phone.prompt == nil else { return }
        // The app's process has ended, and is told nothing. Code that knows nothing of that would wait for ever.
        for (number, call) in waiting.sorted(by: { $0.key < $1.key }) where whereabouts.presence != .asStepsLeaveIt {
            answers.append((number, call.answer(to: .apple(.systemCancel))))
        }
        waiting = [:]
    }

    // MARK: Calls

    package mutating func begin(_ call: GuardedCall, from site: CallSite? = nil) -> CallProgress {
        if grantsAnyGroup { grantGroups(namedIn: call) }
        world.system.entitlements = ([world.host.program.accessGroup] + sharedGroups).uniqued
        let progress = makeCalls(from: site) { $0.begin(call) }
        if case .pending(let number) = progress { waiting[number] = call }
        return progress
    }

    package mutating func makeCalls<Answer>(from site: CallSite? = nil, _ calls: (inout PhoneSystem) -> Answer)
        -> Answer
    {
        comeToFront(forCall: true)
        let (answer, log) = world.makeCalls(isLeaving: stepIsUnfinished) { system in
            if let site { system.remark(CallOrigin(site: site)) }
            return calls(&system)
        }
        read(log)
        if !stepIsUnfinished { whereabouts.follow(nil, in: world) }
        return answer
    }

    private mutating func comeToFront(forCall: Bool) {
        guard !world.phone.isLocked, !world.appIsInFront else { return }
        if whereabouts.presence == .asStepsLeaveIt {
            let isLaunch = !world.hasBegun || (forCall && world.host.app == nil)
            guard isLaunch else { return }
        }
        if !world.isInstalled { _ = try? world.perform(.app(.install)) }
        _ = try? world.perform(.app(.open))
    }

    private mutating func read(_ log: CallLog) {
        calls? += CallSummary.all(in: log)
        for case .event(let event) in log.entries {
            if case .timerFired(let id, _) = event { firedTimers.append(id) }
            if case .answered(let number, let answer) = event, waiting.removeValue(forKey: number) != nil {
                answers.append((number, answer))
            }
        }
    }

    private mutating func grantGroups(namedIn call: GuardedCall) {
        guard case .keychain(let call) = call else { return }
        for dictionary in call.dictionaries {
            guard case .text(let group)? = dictionary[ItemKey.accessGroup.rawValue] else { continue }
            if !sharedGroups.contains(group) { sharedGroups.append(group) }
        }
    }
}

extension KeychainCall {
    fileprivate var dictionaries: [ItemDictionary] {
        switch self {
        case .add(let only), .copyMatching(let only), .delete(let only): [only]
        case .update(let query, let changes): [query, changes]
        }
    }
}
