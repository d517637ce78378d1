import AppInterface
import AppLife
import Basics
import Cryptography
import Foundation
import OutsideCalls
import Phone
import Sentences
import Simulation
import Synchronization

/// A simulated phone inside the calling process. Any thread may use it.
package final class TestPhone: PhoneLink {
    private static let mostFiringsInAStep: Int = 10_000

    package let clock: TestClock
    private let session: Mutex<Session>
    /// By the numbers of their calls. None runs under a lock.
    private let replies: Mutex<[Int: @Sendable (CallAnswer) -> Void]> = Mutex([:])
    private let longestBlock: DispatchTimeInterval
    private let isRetired: Atomic<Bool> = Atomic(false)
    private let blockedCalls: Atomic<Int> = Atomic(0)

    /// With no groups given, the app has one of its own and any other that it names.
    package init(accessGroups: [String]? = nil, longestBlock: DispatchTimeInterval = .seconds(10)) {
        let defaultGroup = accessGroups?.first ?? "SIMULATED." + (Bundle.main.bundleIdentifier ?? "app")
        let fresh = Session(defaultGroup: defaultGroup, sharedGroups: accessGroups, presence: .inFrontWheneverUnlocked)
        clock = TestClock(time: fresh.world.system.now)
        session = Mutex(fresh)
        self.longestBlock = longestBlock
    }

    /// The one that all code shares which never installs a phone. Its owner answers whatever a prompt asks for.
    static func unattended() -> TestPhone {
        let phone = TestPhone()
        phone.session.withLock { $0.ownerTypesPasscode = true }
        return phone
    }

    // MARK: What a test does

    package var promptCount: Int { session.withLock { $0.world.system.promptCount } }
    package var hasOpenPrompt: Bool { session.withLock { $0.world.phone.prompt != nil } }
    package var wallClock: Milliseconds { session.withLock { $0.world.phone.clocks.wall } }

    /// Another phone has taken its place, so a step on this one would reach no code.
    package func retire() {
        isRetired.store(true, ordering: .relaxed)
        stopDrivingApp()
    }

    /// For a test that runs alone. The code's clocks then follow this phone, and `UIApplication` tells of its steps.
    package func driveApp() {
        clock.follow()
        MainQueue.add {
            UIApplication.shared.applicationState = .active
            UIApplication.shared.isProtectedDataAvailable = true
        }
    }

    package func stopDrivingApp() {
        if drivesApp { ProcessZone.follow(shift: 0) }
        clock.release()
    }

    package func apply(_ text: String) throws(InputError) {
        let sentence = try read(text)
        settle()
        if let span = try span(of: sentence) { return try pass(span) }
        try change { session throws(InputError) in try session.applyUntilAppHasLeft(sentence) }
        if session.withLock({ $0.stepIsUnfinished }) {
            settle()
            try change { session throws(InputError) in try session.finishStep() }
        }
        endDueWaits()
    }

    /// That includes one that is open now.
    package func answerPrompts(with text: String) throws(InputError) {
        let sentence = try read(text).asAnswerToPrompts()
        change { session in
            session.promptAnswer = sentence
            session.ownerTypesPasscode = false
            Self.answerPrompts(in: &session)
        }
    }

    package func leavePromptsOpen() { change { $0.promptAnswer = nil } }

    // MARK: What the code under test does

    package func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight {
        change { $0.makeCalls { $0.canEvaluatePolicy(policy) } }
    }

    package func begin(_ call: GuardedCall, reply: @escaping @Sendable (CallAnswer) -> Void) {
        if let warning = Warnings.advice(on: call) { Warnings.give(warning) }
        let progress = change { session in
            let progress = session.begin(call)
            if case .pending(let number) = progress { replies.withLock { $0[number] = reply } }
            Self.answerPrompts(in: &session)
            return progress
        }
        if case .answered(let answer) = progress { reply(answer) }
    }

    package func answer(to call: GuardedCall) -> CallAnswer {
        let answer = Mutex(call.answer(to: .apple(.systemCancel)))
        let arrival = DispatchSemaphore(value: 0)
        blockedCalls.add(1, ordering: .relaxed)
        begin(call) { arrived in
            self.blockedCalls.subtract(1, ordering: .relaxed)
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

    /// A cancel looks like a refusal to most tests, so one that nobody meant must not pass unseen.
    private static func answerPrompts(in session: inout Session) {
        guard let obstacle = session.answerPrompts() else { return }
        Warnings.give("A prompt was canceled unanswered. " + obstacle.description)
    }

    private func read(_ text: String) throws(InputError) -> PhoneSentence {
        guard !isRetired.load(ordering: .relaxed) else {
            throw InputError("A later install() has replaced this phone. Use the one that it returned.")
        }
        return try PhoneSentence(text)
    }

    /// Nil unless it is a plain wait. It throws if the step is not possible, or moves a time that the code would not see.
    private func span(of sentence: PhoneSentence) throws(InputError) -> Milliseconds? {
        guard drivesApp || clock.strayClock != nil else { return nil }
        let before = session.withLock { $0 }
        var after = before
        try after.apply(sentence)
        let clocks = after.world.phone.clocks
        if let stray = clock.strayClock, clocks.localTime != before.world.phone.clocks.localTime {
            throw InputError("\"\(sentence.text)\" cannot be judged, since the code has used \(stray).")
        }
        guard ProcessZone.canFollow(shift: clocks.timeZoneHours) else {
            throw InputError("\"\(sentence.text)\" cannot be judged, since \(ProcessZone.limit).")
        }
        return if sentence.isWait { after.elapsed - before.elapsed } else { nil }
    }

    private var drivesApp: Bool { clock.time != nil }

    private func appIsSuspended(after span: Milliseconds = 0) -> Bool {
        session.withLock { $0.whereabouts.isSuspended(at: $0.elapsed + span) }
    }

    /// The clock stops at each timer on the way, so that its work sees the time at which it was due.
    private func pass(_ span: Milliseconds) throws(InputError) {
        var left = span
        for _ in 0...Self.mostFiringsInAStep {
            var stride = left
            if let next = clock.spanToNextWait, !appIsSuspended(after: next) { stride = min(next, left) }
            try change { session throws(InputError) in try session.apply(PhoneSentence(.wait(stride))) }
            endDueWaits()
            left -= stride
            if left == 0 { return }
        }
        throw InputError(
            "The code's timers fired \(Self.mostFiringsInAStep) times in one step. Let less time pass at once.")
    }

    /// As in a guest, what came due while the app was suspended runs before it is active again.
    private func announce(_ event: LifeEvent) {
        MainQueue.add { [clock] in
            event.announce()
            while event == .enteringForeground, let wait = clock.takeDueWait() { wait.end() }
        }
    }

    /// A suspended app runs nothing, so its waits end when it is back.
    private func endDueWaits() {
        settle()
        while !appIsSuspended(), let wait = clock.takeDueWait() {
            wait.end()
            settle()
        }
    }

    /// A keychain call may be blocking the main queue at its prompt, and then only this step can free it.
    private func settle() {
        if drivesApp, blockedCalls.load(ordering: .relaxed) == 0 { MainQueue.settle() }
    }

    private func change<Value: Sendable, Failure>(_ body: (inout Session) throws(Failure) -> Value) throws(Failure)
        -> Value
    {
        let (value, answers) = try session.withLock { session throws(Failure) in
            let value = try body(&session)
            clock.set(to: session.world.system.now, elapsed: session.elapsed)
            if drivesApp { ProcessZone.follow(shift: session.world.system.zoneHours) }
            for event in session.whereabouts.takeEvents() where drivesApp { announce(event) }
            return (value, session.takeAnswers())
        }
        for (number, answer) in answers { replies.withLock { $0.removeValue(forKey: number) }?(answer) }
        return value
    }
}
