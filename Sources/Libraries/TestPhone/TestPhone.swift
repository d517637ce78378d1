import AppInterface
import Basics
import Cryptography
import Foundation
import Phone
import Sentences
import Simulation
import Synchronization

/// A simulated phone inside the calling process. Any thread may use it.
package final class TestPhone: PhoneLink {
    private let session: Mutex<Session>
    private let longestBlock: DispatchTimeInterval
    private let isRetired: Atomic<Bool> = Atomic(false)

    /// With no groups given, the app has one of its own and any other that it names.
    package init(accessGroups: [String]? = nil, longestBlock: DispatchTimeInterval = .seconds(10)) {
        let defaultGroup = accessGroups?.first ?? "SIMULATED." + (Bundle.main.bundleIdentifier ?? "app")
        session = Mutex(Session(defaultGroup: defaultGroup, sharedGroups: accessGroups))
        self.longestBlock = longestBlock
    }

    // MARK: What a test does

    package var promptCount: Int { session.withLock { $0.world.system.promptCount } }
    package var hasOpenPrompt: Bool { session.withLock { $0.world.phone.prompt != nil } }
    package var wallClock: Milliseconds { session.withLock { $0.world.phone.clocks.wall } }

    /// Another phone has taken its place, so a step on this one would reach no code.
    package func retire() { isRetired.store(true, ordering: .relaxed) }

    package func apply(_ text: String) throws(InputError) {
        let sentence = try read(text)
        try change { session throws(InputError) in try session.apply(sentence) }
    }

    /// That includes one that is open now.
    package func answerPrompts(with text: String) throws(InputError) {
        let sentence = try read(text).asAnswerToPrompts()
        change { session in
            session.promptAnswer = sentence
            session.answerPrompts()
        }
    }

    package func leavePromptsOpen() { change { $0.promptAnswer = nil } }

    // MARK: What the code under test does

    package func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight {
        change { $0.makeCalls { $0.canEvaluatePolicy(policy) } }
    }

    package func begin(_ call: GuardedCall, reply: @escaping @Sendable (CallAnswer) -> Void) {
        if let warning = Warnings.advice(on: call) { Warnings.give(warning) }
        change { $0.begin(call, reply: reply) }
    }

    package func answer(to call: GuardedCall) -> CallAnswer {
        let answer = Mutex(call.answer(to: .apple(.systemCancel)))
        let arrival = DispatchSemaphore(value: 0)
        begin(call) { arrived in
            answer.withLock { $0 = arrived }
            arrival.signal()
        }
        if arrival.wait(timeout: .now() + longestBlock) == .timedOut {
            Warnings.give(
                "A keychain call waited too long at a prompt that was left open, and was interrupted. "
                    + "Answer it from another thread, or use answerPrompts(with:).")
            try? change { session throws(InputError) in try session.apply(PhoneSentence(.prompt(.interrupt))) }
        }
        return answer.withLock { $0 }
    }

    package func state(ofContext name: String) -> Preflight {
        session.withLock { $0.world.system.state(ofContext: name) }
    }

    /// They are the operating system's. The phone's own are seeded, and would give every test the same keys.
    package func randomBytes(_ count: Int) -> Bytes {
        var random = RandomSource.system
        return random.bytes(count)
    }

    package func invalidate(context: String) { change { $0.makeCalls { $0.invalidate(context: context) } } }

    package func release(context: String) { change { $0.makeCalls { $0.release(context: context) } } }

    private func read(_ text: String) throws(InputError) -> PhoneSentence {
        guard !isRetired.load(ordering: .relaxed) else {
            throw InputError("A later install() has replaced this phone. Use the one that it returned.")
        }
        return try PhoneSentence(text)
    }

    private func change<Value: Sendable, Failure>(_ body: (inout Session) throws(Failure) -> Value) throws(Failure)
        -> Value
    {
        let (value, replies) = try session.withLock { session throws(Failure) in
            (try body(&session), session.takeDueReplies())
        }
        for reply in replies { reply() }
        return value
    }
}
