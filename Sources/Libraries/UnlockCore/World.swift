import AppInterface
import Judging
import PD107
import Simulation
import Text
import VaultApp

/// A phone, its app, the network, the backend and a clock, as one value. The same steps always give the same world.
public struct World: Sendable {
    /// A state of either of PD-107's machines. More may be added.
    public struct StateName: Sendable, Hashable, CustomStringConvertible {
        public let description: String

        public static let locked: StateName = StateName(description: AppState.locked.rawValue)
        public static let promptBiometric: StateName = StateName(description: AppState.promptBiometric.rawValue)
        public static let requirePassword: StateName = StateName(description: AppState.requirePassword.rawValue)
        public static let unlocked: StateName = StateName(description: AppState.unlocked.rawValue)

        public static let disabled: StateName = StateName(description: Lifecycle.disabled.rawValue)
        public static let enabling: StateName = StateName(description: Lifecycle.enabling.rawValue)
        public static let enabled: StateName = StateName(description: Lifecycle.enabled.rawValue)
        public static let revoked: StateName = StateName(description: Lifecycle.revoked.rawValue)
    }

    private var judged: JudgedWorld

    /// An unlocked iPhone with Face ID, online, with the app installed and never launched.
    public init() { judged = JudgedWorld(setup: RunSetup(design: VaultDesign())) }

    public var appState: StateName { StateName(description: judged.stateName.english) }
    public var biometricUnlock: StateName { StateName(description: judged.probe?.lifecycle.name ?? "") }

    /// Why the password is demanded, such as `lockout`. Nil if it is not.
    public var passwordReason: String? { judged.probe?.demand?.name }

    /// The key is in memory, and decrypts the notes.
    public var vaultIsOpen: Bool { judged.vaultIsOpen }

    /// The app's count of failed scans.
    public var failureCount: Int { judged.probe?.failures.count ?? 0 }

    /// The phone's texts, before wrapping.
    public var screenLines: [String] { judged.screen.texts.filter { !$0.isEmpty } }

    /// The ids of those violated at any step so far, such as `INV-107-08`.
    public var violatedInvariants: [String] { judged.violated.map(\.id) }

    /// Applies the step. One that cannot happen now changes nothing, and throws its reason.
    public mutating func apply(_ step: Step) throws(Refusal) {
        do { try judged.perform(step.meaning) } catch { throw Refusal(description: error.description) }
    }
}

/// Why a step cannot happen now.
public struct Refusal: Error, Sendable, Equatable, CustomStringConvertible {
    public let description: String
}
