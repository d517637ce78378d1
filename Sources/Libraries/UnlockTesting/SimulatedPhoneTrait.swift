import Synchronization
import Testing

/// Gives each test, and each case of a test, a fresh phone of its own. `SimulatedPhone.current` is that phone.
public struct SimulatedPhoneTrait: TestTrait, SuiteTrait, TestScoping {
    private static let turns: Turns = Turns()

    let isAlone: Bool

    public var isRecursive: Bool { true }

    public func provideScope(for test: Test, testCase: Test.Case?, performing body: @Sendable () async throws -> Void)
        async throws
    {
        // A test may have the trait from its suite too. The outermost acts for all of them.
        guard PhoneDirectory.seat == nil else { return try await body() }
        let isAlone = test.traits.contains { ($0 as? SimulatedPhoneTrait)?.isAlone == true }
        await Self.turns.enter(alone: isAlone)
        do { try await Self.withFreshPhone(for: test, isAlone: isAlone, body) } catch {
            await Self.turns.leave()
            throw error
        }
        await Self.turns.leave()
    }

    static func withFreshPhone(for test: Test, isAlone: Bool, _ body: @Sendable () async throws -> Void) async throws {
        let seat = PhoneDirectory.Seat(isAlone: isAlone)
        PhoneDirectory.shared.add(seat)
        defer {
            PhoneDirectory.shared.remove(seat)
            if seat.missedACall.load(ordering: .relaxed) {
                Issue.record(PhoneDirectory.missedCall, sourceLocation: test.sourceLocation)
            }
        }
        try await PhoneDirectory.$seat.withValue(seat, operation: body)
    }
}

extension Trait where Self == SimulatedPhoneTrait {
    /// The phone follows the test into its child tasks, and into the replies of an `LAContext`.
    public static var simulatedPhone: Self { Self(isAlone: false) }

    /// For code that calls from a dispatch queue or a detached task. No other test with the trait runs meanwhile.
    public static func simulatedPhone(alone: Bool) -> Self { Self(isAlone: alone) }
}
