import Basics
import Text
import Wire

/// An app's only way to the world. Every call and its answer go into the step's log.
///
/// `Transport` adds the network, the cryptography and the randomness.
package protocol System: Transport {
    var now: DeviceTime { get }
    /// How far east of UTC the phone is.
    var zoneHours: Int { get }
    /// Whether secrets go to Android's Keystore, and not to the iPhone's keychain.
    var usesKeystore: Bool { get }
    /// Until then, most stored secrets cannot be read.
    var wasUnlockedSinceBoot: Bool { get }
    var phoneIsLocked: Bool { get }

    var language: Language { get }
    var callerIsInFront: Bool { get }
    /// Its prompt is open, or has just ended and the event that tells so is still to come.
    var awaitsPrompt: Bool { get }
    /// Its prompt has been answered, and has not gone from the screen yet.
    var awaitsActivation: Bool { get }

    // MARK: The owner's account, for an app with no client of its own

    /// Runs the SRP login. The secret is the same at every sign-in.
    mutating func signIn(password: String) -> Result<String, SignInError>
    mutating func accountStatus() -> AccountNews

    // MARK: Prompts and the keychain

    mutating func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight
    /// Raises whatever prompts the call needs, one after another.
    mutating func begin(_ call: GuardedCall) -> CallProgress
    /// Ends the context's prompt with `appCancel`. It can never authenticate again.
    mutating func invalidate(context: String)
    /// For a context that the app no longer holds.
    mutating func release(context: String)
    /// What an `LAContext` tells after an evaluation. It has a domain state only if it holds a match.
    func state(ofContext name: String) -> Preflight
    /// As the items lie on disk, with their attributes.
    var keychainUsage: (items: Int, bytes: Int) { get }

    // MARK: Android's Keystore

    mutating func setKey(_ alias: String, to value: Bytes, binding: KeyBinding) throws(KeystoreError)
    /// `Cipher.init`, which tells before any prompt that a key is gone for good.
    mutating func prepareKey(_ alias: String) throws(KeystoreError)
    /// Nil if there is no such key.
    mutating func readKey(_ alias: String, context: String?) throws(KeystoreError) -> Bytes?
    /// It succeeds if there is nothing to delete.
    mutating func deleteKey(_ alias: String) throws(KeystoreError)

    // MARK: The app's container, where each write is atomic

    var files: [String: Bytes] { get }
    mutating func readFile(_ name: String) -> Bytes?
    mutating func writeFile(_ name: String, _ bytes: Bytes)
    mutating func appendToFile(_ name: String, _ bytes: Bytes)
    mutating func removeFile(_ name: String)

    // MARK: The process

    /// False while an action is tried on what a guest has replied before.
    var mayStartProcess: Bool { get }
    var guestReplies: GuestReplies? { get }

    /// Replaces any timer of that id. A nil delay only cancels it.
    mutating func setTimer(_ id: String, after delay: Milliseconds?)
    /// Of those that have not fired yet.
    var timerCount: Int { get }
    mutating func post(_ notification: AppNotification)
    /// The first few that the app has named or posted, in any of its processes. A review tries them.
    var links: [String] { get }
    mutating func name(links: [String])
    /// What the app says of itself. It is shown to people, and no invariant is judged by it.
    mutating func remark(_ remark: any Sendable)
    /// For a process that has exited, hangs or broke the protocol. The action fails with this text.
    mutating func fail(_ cause: String, isDeath: Bool)
}

/// A remark: what an app's process wrote to its standard output and error.
package struct AppOutput: Sendable {
    package let lines: [String]

    package init(lines: [String]) { self.lines = lines }

    /// As much of a line as is shown.
    package static func clipped(_ line: String) -> String { String(line.prefix(400)).withFewMarks }
}

/// What an app can learn of the sensor without a prompt.
package struct Preflight: Sendable {
    /// Nil if a prompt could open. Android does not tell of a lockout here.
    package let error: PlatformError?
    package let biometryType: BiometryType
    package let sensorWorks: Bool
    package let hasEnrollments: Bool
    /// Changes with the enrollments, and says nothing about them. It is nil while no scan is possible, and on Android.
    package let domainState: Bytes?
    /// The same in the form of iOS 18, which is nil only while nothing is enrolled.
    package var stateHash: Bytes?

    package init(
        error: PlatformError?, biometryType: BiometryType, sensorWorks: Bool, hasEnrollments: Bool, domainState: Bytes?
    ) {
        self.error = error
        self.biometryType = biometryType
        self.sensorWorks = sensorWorks
        self.hasEnrollments = hasEnrollments
        self.domainState = domainState
    }
}
