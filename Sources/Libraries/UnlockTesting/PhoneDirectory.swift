import Synchronization
import TestPhone
import Testing

/// Which test has which phone.
final class PhoneDirectory: Sendable {
    /// The phone of one test that has the trait.
    final class Seat: Sendable {
        let phone: Mutex<TestPhone> = Mutex(TestPhone())
        /// A call came that may have been this test's, and could not be given its phone.
        let missedACall: Atomic<Bool> = Atomic(false)
        /// No other test with the trait runs meanwhile.
        let isAlone: Bool

        init(isAlone: Bool) {
            self.isAlone = isAlone
            if isAlone { phone.withLock { $0 }.driveApp() }
        }
    }

    /// A test without the trait, or one case of it.
    struct Installer: Hashable {
        let test: Test.ID
        /// A case has no public identity but its description, which holds its arguments.
        let testCase: String?

        static var current: Installer? {
            guard let test = Test.current else { return nil }
            return Installer(
                test: test.id, testCase: test.isParameterized ? String(describing: Test.Case.current) : nil)
        }
    }

    private struct State {
        var seats: [Seat] = []
        /// Under nil is the phone of XCTest, or of any other caller that is no test of Swift Testing.
        var installed: [Installer?: TestPhone] = [:]
        /// Those of tests that have ended count too, since their work may still be queued.
        var seatsEverTaken: Int = 0

        /// The phone of a call from XCTest, a dispatch queue or a detached task, if only one test can have made it.
        var onlyCandidate: TestPhone? {
            if seatsEverTaken == 0, installed.count == 1 { return installed.values.first }
            // A test without the trait never says when it ends, so it may still be running.
            guard installed.isEmpty, let seat = seats.first, seats.count == 1 else { return nil }
            guard seat.isAlone || seatsEverTaken == 1 else { return nil }
            return seat.phone.withLock { $0 }
        }
    }

    static let missedCall: Comment = """
        A keychain or LAContext call came from a dispatch queue or a detached task, and several tests may have made \
        it, so it was refused. Give the tests whose code does that the trait .simulatedPhone(alone: true), and give \
        .simulatedPhone to every test that calls install().
        """

    static let shared: PhoneDirectory = {
        let directory = PhoneDirectory()
        CurrentPhone.find(with: directory.phoneOfCaller, clock: directory.clockOfCaller)
        return directory
    }()

    @TaskLocal static var seat: Seat?

    private let state: Mutex<State> = Mutex(State())

    func install(_ phone: TestPhone, for installer: Installer? = .current) {
        if let seat = Self.seat {
            if seat.isAlone { phone.driveApp() }
            return seat.phone.withLock { exchange(&$0, with: phone) }.retire()
        }
        state.withLock { $0.installed.updateValue(phone, forKey: installer) }?.retire()
    }

    func add(_ seat: Seat) {
        state.withLock { state in
            state.seats.append(seat)
            state.seatsEverTaken += 1
        }
    }

    func remove(_ seat: Seat) {
        state.withLock { $0.seats.removeAll { $0 === seat } }
        seat.phone.withLock { $0 }.stopDrivingApp()
    }

    /// Reading a clock is no call to the phone, so one that belongs to no known test fails none.
    @Sendable func clockOfCaller() -> TestClock? {
        if let seat = Self.seat { return seat.phone.withLock { $0.clock } }
        let known = state.withLock { $0 }
        if let caller = Installer.current { return known.installed[caller]?.clock }
        if let alone = known.seats.first(where: \.isAlone) { return alone.phone.withLock { $0.clock } }
        return known.onlyCandidate?.clock
    }

    /// Nil for a caller that has installed none.
    @Sendable func phoneOfCaller() -> (any PhoneLink)? {
        if let seat = Self.seat { return seat.phone.withLock { $0 } }
        if let caller = Installer.current { return state.withLock { $0.installed[caller] } }
        return phoneOfUnknownCaller { Issue.record(Self.missedCall) }
    }

    /// `failRun` is called where no running test with the trait can take the blame.
    func phoneOfUnknownCaller(orElse failRun: () -> Void) -> (any PhoneLink)? {
        let known = state.withLock { $0 }
        if known.seatsEverTaken == 0, known.installed.isEmpty { return nil }
        if let phone = known.onlyCandidate { return phone }
        for seat in known.seats { seat.missedACall.store(true, ordering: .relaxed) }
        if known.seats.isEmpty { failRun() }
        return NoPhone()
    }
}
