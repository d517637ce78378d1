import Synchronization
import TestPhone
import XCTest

/// XCTest runs one test at a time, so its phone drives the app. That ends with the test, since the next may want real time.
final class XCTestEnding: XCTestObservation, Sendable {
    static let shared: XCTestEnding = {
        let observer = XCTestEnding()
        XCTestObservationCenter.shared.addTestObserver(observer)
        return observer
    }()

    private let phone: Mutex<TestPhone?> = Mutex(nil)

    func driveApp(from new: TestPhone) {
        new.driveApp()
        phone.withLock { $0 = new }
    }

    func testCaseDidFinish(_ testCase: XCTestCase) { phone.withLock { $0.take() }?.stopDrivingApp() }
}
