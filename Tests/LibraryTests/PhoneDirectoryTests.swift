import Synchronization
import TestPhone
import Testing

@testable import UnlockTesting

/// Each has a directory of its own, since one test that installs without the trait puts every queued call in doubt.
struct PhoneDirectoryTests {
    private static let ofAllCases = PhoneDirectory()
    private let directory = PhoneDirectory()
    private let phone = TestPhone()

    private func otherTest() throws -> PhoneDirectory.Installer {
        PhoneDirectory.Installer(test: try #require(Test.current).id, testCase: "another")
    }

    private func phoneOfQueuedCall() -> (any PhoneLink)? {
        directory.phoneOfUnknownCaller { Issue.record("The run was failed.") }
    }

    @Test(arguments: 0..<12) func casesThatInstallEachHaveTheirOwn(number: Int) async throws {
        Self.ofAllCases.install(phone)
        try await Task.sleep(for: .milliseconds(5))
        async let inChild = Self.ofAllCases.phoneOfCaller()
        #expect(Self.ofAllCases.phoneOfCaller() === phone)
        #expect(await inChild === phone)
    }

    @Test func xcTestsCallsReachThePhoneThatItInstalledLast() {
        directory.install(TestPhone(), for: nil)
        directory.install(phone, for: nil)
        #expect(phoneOfQueuedCall() === phone)
    }

    @Test func theOnlyTestWithAPhoneIsFollowedOntoAQueue() {
        directory.install(phone)
        #expect(phoneOfQueuedCall() === phone)
    }

    @Test func aQueuedCallAmongTwoTestsThatInstallFailsTheRun() throws {
        directory.install(phone)
        directory.install(TestPhone(), for: try otherTest())
        var hasFailed = false
        #expect(directory.phoneOfUnknownCaller { hasFailed = true } is NoPhone)
        #expect(hasFailed)
    }

    @Test func aQueuedCallThatMayBeAnInstallersDoesNotReachATestThatRunsAlone() {
        let seat = PhoneDirectory.Seat(isAlone: true)
        directory.install(phone)
        directory.add(seat)
        #expect(phoneOfQueuedCall() is NoPhone)
        let wasTold = seat.missedACall.load(ordering: .relaxed)
        #expect(wasTold)
    }

    @Test func workThatATestLeftQueuedDoesNotReachTheNext() {
        let ended = PhoneDirectory.Seat(isAlone: false)
        directory.add(ended)
        directory.remove(ended)
        directory.add(PhoneDirectory.Seat(isAlone: false))
        #expect(phoneOfQueuedCall() is NoPhone)
    }
}
