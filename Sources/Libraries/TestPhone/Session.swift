import AppInterface
import Basics
import Phone
import Sentences
import Simulation
import Text

/// One world, and the calls from outside that wait on it. It runs no reply itself, so that none runs under a lock.
struct Session: Sendable {
    typealias Reply = @Sendable (CallAnswer) -> Void

    /// A sentence that never ends a prompt must not hang a test. No sensor takes this many scans.
    private static let mostAnswersToACall: Int = 10

    private(set) var world: World
    /// Nil leaves prompts open.
    var promptAnswer: PhoneSentence? = PhoneSentence(.scan(.owner))
    /// For tests that know nothing of the phone, and so cannot say that the owner types it where a prompt takes no scan.
    var ownerTypesPasscode: Bool = false
    var whereabouts: Whereabouts = Whereabouts()
    private var sharedGroups: [String]
    /// Where the app's entitlements are not known, it has every group that it names.
    private let grantsAnyGroup: Bool
    private var waiting: [Int: (call: GuardedCall, reply: Reply)] = [:]
    private var dueReplies: [@Sendable () -> Void] = []

    init(defaultGroup: String, sharedGroups: [String]?) {
        var setup = WorldSetup()
        setup.promptsAllowRetries = true
        // The calling code has no screen to judge.
        var environment = Environment()
        environment.judgesGuarantees = false
        world = World(installing: CallingCode(accessGroup: defaultGroup), setup: setup, environment: environment)
        self.sharedGroups = sharedGroups ?? []
        grantsAnyGroup = sharedGroups == nil
    }

    var elapsed: Milliseconds { world.backend.time - World.startTime }

    mutating func takeDueReplies() -> [@Sendable () -> Void] {
        defer { dueReplies = [] }
        return dueReplies
    }

    /// One that cannot happen now changes nothing.
    mutating func apply(_ sentence: PhoneSentence) throws(InputError) {
        var attempt = self
        do {
            for action in sentence.actions { try attempt.perform(action) }
        } catch {
            throw InputError("\"\(sentence.text)\" is not possible now. \(error)")
        }
        self = attempt
    }

    mutating func begin(_ call: GuardedCall, reply: @escaping Reply) {
        if grantsAnyGroup { grantGroups(namedIn: call) }
        world.system.entitlements = ([world.host.program.accessGroup] + sharedGroups).uniqued
        switch makeCalls({ $0.begin(call) }) {
        case .answered(let answer): dueReplies.append { reply(answer) }
        case .pending(let number): waiting[number] = (call, reply)
        }
        answerPrompts()
    }

    mutating func makeCalls<Answer>(_ calls: (inout PhoneSystem) -> Answer) -> Answer {
        comeToFront()
        let (answer, log) = world.makeCalls(calls)
        collectAnswers(from: log)
        whereabouts.follow(nil, in: world)
        return answer
    }

    mutating func answerPrompts() {
        guard let promptAnswer else { return }
        let mustAllow = world.phone.prompt?.asksPermission == true && promptAnswer.actions != [.prompt(.refuse)]
        if mustAllow { try? perform(.prompt(.allow)) }
        for answers in 0..<Self.mostAnswersToACall where world.phone.prompt != nil {
            var answer = promptAnswer
            if ownerTypesPasscode, world.phone.prompt?.showsKeypad == true {
                answer = PhoneSentence(.prompt(.enterPasscode))
            }
            do { try apply(answer) } catch {
                // A cancel looks like a refusal to most tests, so one that nobody meant must not pass unseen.
                if answers == 0 { Warnings.give("A prompt was canceled unanswered. " + error.description) }
                break
            }
        }
        if world.phone.prompt != nil { try? perform(.prompt(.cancel)) }
    }

    private mutating func perform(_ action: Action) throws(Refusal) {
        // Opening the app is an action, and setting up must come before any.
        if case .setUp = action { return collectAnswers(from: try world.perform(action)) }
        comeToFront()
        collectAnswers(from: try world.perform(action))
        whereabouts.follow(action, in: world)
        guard world.phone.prompt == nil else { return }
        // The app's process has ended, and is told nothing. The test's has not, and would wait for ever.
        for (_, open) in waiting.sorted(by: { $0.key < $1.key }) {
            dueReplies.append { open.reply(open.call.answer(to: .apple(.systemCancel))) }
        }
        waiting = [:]
    }

    /// The calling code counts as in front whenever the phone is unlocked.
    private mutating func comeToFront() {
        guard !world.phone.isLocked, !world.appIsInFront else { return }
        if !world.isInstalled { _ = try? world.perform(.app(.install)) }
        _ = try? world.perform(.app(.open))
    }

    private mutating func collectAnswers(from log: CallLog) {
        for case .event(.answered(let number, let answer)) in log.entries {
            guard let open = waiting.removeValue(forKey: number) else { continue }
            dueReplies.append { open.reply(answer) }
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
