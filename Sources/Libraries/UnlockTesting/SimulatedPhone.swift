import Foundation
import TestPhone
import Text

/// The iPhone that `Security` and `LocalAuthentication` reach in a test.
public struct SimulatedPhone: Sendable {
    private let phone: TestPhone

    /// A fresh phone, which this test's system calls now reach. It has Face ID, is unlocked, and knows the owner.
    ///
    /// - Parameter accessGroups: The app's keychain access groups, with the default one first. If they are not given,
    ///   the app has every group that it names.
    @discardableResult
    public static func install(accessGroups: [String]? = nil) -> SimulatedPhone {
        let phone = TestPhone(accessGroups: accessGroups)
        PhoneDirectory.shared.install(phone)
        if PhoneDirectory.Installer.current == nil { XCTestEnding.shared.driveApp(from: phone) }
        return SimulatedPhone(phone: phone)
    }

    /// The one that a system call from here would reach.
    public static var current: SimulatedPhone {
        // A guest's phone is in another process, and takes its steps from there.
        (CurrentPhone.phone as? TestPhone).map(SimulatedPhone.init) ?? install()
    }

    /// How many prompts have opened.
    public var promptCount: Int { phone.promptCount }

    /// It can be true only after `leavePromptsOpen()`.
    public var hasOpenPrompt: Bool { phone.hasOpenPrompt }

    /// The phone's clock, which only sentences move. `Date()` follows it in a test that runs alone.
    public var now: Date { Date(timeIntervalSince1970: TimeInterval(phone.wallClock) / 1000) }

    /// Takes a step, such as `the stranger enrolls`. One that is unknown or not possible throws, and changes nothing.
    public func apply(_ sentence: String) throws(PhoneError) {
        do { try phone.apply(sentence) } catch { throw PhoneError(description: error.description) }
    }

    /// The same for a test on the main actor, which must give way for the code's tasks and main-queue work to run.
    public func applyAndWait(_ sentence: String) async throws(PhoneError) {
        let outcome = await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                continuation.resume(returning: Result { () throws(PhoneError) in try apply(sentence) })
            }
        }
        try outcome.get()
    }

    /// Each prompt is answered with this step until it ends, and canceled once the step is not possible.
    ///
    /// The default is `the owner is scanned`.
    public func answerPrompts(with sentence: String) throws(PhoneError) {
        do { try phone.answerPrompts(with: sentence) } catch { throw PhoneError(description: error.description) }
    }

    /// Prompts now wait for `apply(_:)`, so that a test can act while one is open.
    ///
    /// A keychain call blocks its thread meanwhile, and is interrupted after ten real seconds.
    public func leavePromptsOpen() { phone.leavePromptsOpen() }
}

/// A sentence that cannot be used, or cannot happen now. The text names the cause and the remedy.
public struct PhoneError: LocalizedError, Equatable, CustomStringConvertible {
    public let description: String

    public var errorDescription: String? { description }
}
