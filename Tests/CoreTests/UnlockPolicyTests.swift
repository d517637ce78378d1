import AppInterface
import Basics
import PD107
import Testing
import Wire

@testable import VaultApp

/// The policy alone, with no phone. Each case changes one thing in a context that has no objection.
struct UnlockPolicyTests {
    private static let start = DeviceTime(wall: .days(20_000), monotonic: .hours(1), bootID: 1)

    private var settings = UnlockSettings()
    private var context: UnlockPolicyContext

    init() {
        var record = PolicyRecord()
        record.lastActivity = Self.start
        record.lastPassword = Self.start
        context = UnlockPolicyContext(
            now: Self.start, record: record, recordIsSound: true, anchorExists: true,
            biometric: BiometricRecord(lifecycle: .enabled, domainState: [1]),
            capability: BiometricCapability(biometryType: .faceID, enrolled: true, domainState: [1]),
            isSignedIn: true, installIDsAgree: true, plainValuesExist: false, news: [], feedSaysSwitchedOff: false)
    }

    private var policy: UnlockPolicy { UnlockPolicy(settings: settings) }
    private var objections: [PasswordReason] { policy.objections(in: context).all }

    private mutating func pass(_ span: Milliseconds, clockMovedBy shift: Milliseconds = 0, bootID: Int = 1) {
        context.now = DeviceTime(
            wall: Self.start.wall + span + shift, monotonic: Self.start.monotonic + span, bootID: bootID)
    }

    @Test func aSoundContextHasNoObjection() { #expect(objections == []) }

    @Test(arguments: [(Milliseconds.minutes(30), []), (.minutes(30) + 1, [PasswordReason.timeout])])
    mutating func theTimeoutStrikesAfterItsLimit(idle: Milliseconds, expected: [PasswordReason]) {
        pass(idle)
        #expect(objections == expected)
    }

    @Test(arguments: [
        (Milliseconds.days(7) - 1, []), (.days(7), [PasswordReason.dormant]), (.days(30) - 1, [.dormant]),
        (.days(30), [.dormant, .sessionExpired]),
    ])
    mutating func dormancyAndTheSessionStrikeAtTheirLimits(idle: Milliseconds, expected: [PasswordReason]) {
        settings = Profile.signin.settings
        pass(idle)
        #expect(objections == expected)
    }

    @Test(arguments: [
        (Milliseconds.seconds(60), []), (.seconds(60) + 1, [PasswordReason.clock]), (.seconds(-60) - 1, [.clock]),
    ])
    mutating func aClockMovedByOverAMinuteIsNoticed(shift: Milliseconds, expected: [PasswordReason]) {
        pass(0, clockMovedBy: shift)
        #expect(objections == expected)
    }

    @Test mutating func settingTheClockBackFoolsOnlyTheWallClock() {
        pass(.hours(1), clockMovedBy: .hours(-1))
        #expect(objections == [.clock, .timeout])
        settings.clock = .wall
        #expect(objections == [])
    }

    @Test mutating func aRestartNeedsThePasswordUnlessThatIsOff() {
        pass(0, bootID: 2)
        #expect(objections == [.reboot])
        settings.passwordAfterReboot = false
        #expect(objections == [])
    }

    @Test(
        arguments: [(3, 2, []), (3, 3, [PasswordReason.lockout]), (3, 4, [.lockout]), (nil, 1000, [])]
            as [(Int?, Int, [PasswordReason])])
    mutating func failuresLockOutAtTheLimit(limit: Int?, failures: Int, expected: [PasswordReason]) {
        settings.maxFailures = limit
        context.record.failureCount = failures
        #expect(objections == expected)
    }

    @Test mutating func anotherDomainStateIsAChangeUnlessTheCheckIsOff() {
        context.capability.domainState = [2]
        #expect(objections == [.enrollmentChanged])
        settings.enrollmentCheck = false
        #expect(objections == [])
    }

    @Test(arguments: [
        (Unavailability.lockedOut, [PasswordReason.unavailable]), (.notEnrolled, [.enrollmentChanged, .unavailable]),
    ])
    mutating func anAbsentDomainStateIsAChangeOnlyIfNobodyIsEnrolled(cause: Unavailability, expected: [PasswordReason])
    {
        context.capability.domainState = nil
        context.capability.reasonIfUnavailable = cause
        #expect(objections == expected)
    }

    @Test func eachDoubtHasItsOwnReason() {
        let doubts: [(WritableKeyPath<UnlockPolicyContext, Bool>, PasswordReason)] = [
            (\.recordIsSound, .tampered), (\.anchorExists, .passcodeRemoved), (\.isSignedIn, .signedOut),
            (\.installIDsAgree, .reinstalled), (\.plainValuesExist, .migrated),
            (\.feedSaysSwitchedOff, .remotelyDisabled),
        ]
        for (flag, reason) in doubts {
            var doubtful = context
            doubtful[keyPath: flag].toggle()
            #expect(policy.objections(in: doubtful).all == [reason])
        }
    }

    @Test mutating func withBiometricsOffThereIsNothingToRevoke() {
        context.biometric.lifecycle = .disabled
        context.capability.domainState = [2]
        context.anchorExists = false
        context.recordIsSound = false
        context.feedSaysSwitchedOff = true
        #expect(objections == [.notEnabled])
    }

    @Test mutating func latchesAndNewsCountAndTheMostSeriousComesFirst() {
        context.record.latched = [.lockout]
        context.news = [.passwordChanged]
        pass(.hours(1))
        #expect(objections == [.passwordChanged, .lockout, .timeout])
    }

    @Test(
        arguments: [(1, 0, 1000), (2, 0, 2000), (3, 1500, 2500), (3, 4000, nil), (500, 0, 1000 << 20)]
            as [(Int, Int, Int?)])
    mutating func theBackoffDoublesWithEachFailure(failures: Int, waited: Milliseconds, left: Milliseconds?) {
        context.record.failureCount = failures
        context.record.lastFailure = Self.start
        pass(waited)
        #expect(policy.backoffLeft(for: context.record, at: context.now) == nil)
        settings.retryBackoff = .seconds(1)
        #expect(policy.backoffLeft(for: context.record, at: context.now) == left)
    }
}
