import Graces
import UnlockTesting
import XCTest

/// XCTest takes them in the order of their names.
final class XCTestClockTests: XCTestCase {
    func test1AGraceEndsOnThePhonesTime() throws {
        let phone = SimulatedPhone.install()
        let graces = MainActor.assumeIsolated { (Grace.readings + Grace.timers + Grace.sleeps).map(Grace.init) }
        try phone.apply("59 seconds pass")
        XCTAssertEqual(MainActor.assumeIsolated { graces.count(where: \.hasEnded) }, 0)
        try phone.apply("1 second passes")
        XCTAssertEqual(MainActor.assumeIsolated { graces.count(where: \.hasEnded) }, graces.count)
        XCTAssertEqual(Date(), phone.now)
    }

    func test2TheNextTestHasTheMachinesTime() {
        XCTAssertEqual(Date().timeIntervalSince1970, NSDate().timeIntervalSince1970, accuracy: 600)
    }
}
