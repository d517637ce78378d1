import AppInterface
import Wire

/// What happens to the owner's account at the backend. The raw value is the sentence.
package enum AccountControl: String, Sendable, CaseIterable {
    case suspend = "the account is suspended"
    case reinstate = "the account is reinstated"
    case forceReset = "a password reset is forced"
    case reportSuspiciousActivity = "suspicious activity is reported"
    case switchOff = "biometric unlock is switched off remotely"
    case switchOn = "biometric unlock is switched on remotely"

    func perform(in world: inout World) throws(Refusal) {
        try world.provideAccount(DemoAddress.owner)
        try world.owner.request(backendAction, &world.system)
        world.system.note(.backendChanged)
    }

    static func changePassword(to new: String?, in world: inout World) throws(Refusal) {
        try world.provideAccount(DemoAddress.owner)
        try world.owner.changePassword(to: new, &world.system)
        world.system.note(.backendChanged)
        world.system.note(fact: .passwordWasChanged(to: world.owner.password))
    }

    private var backendAction: AccountAction {
        switch self {
        case .suspend: .suspend
        case .reinstate: .reinstate
        case .forceReset: .forceReset
        case .reportSuspiciousActivity: .reportSuspiciousActivity
        case .switchOff: .switchBiometricsOff
        case .switchOn: .switchBiometricsOn
        }
    }
}
