import AppInterface
import Simulation
import VaultApp

/// A team's own app, in place of PD-107's.
package struct GuestChoice: Sendable, Hashable {
    /// As it was given to `--app`.
    package let command: String
    /// Short enough for a header or a column.
    package let name: String
    let program: any AppProgram

    package init(command: String, name: String, program: any AppProgram) {
        self.command = command
        self.name = name
        self.program = program
    }

    package static func == (left: GuestChoice, right: GuestChoice) -> Bool { left.command == right.command }
    package func hash(into hasher: inout Hasher) { hasher.combine(command) }
}

extension Action {
    /// Why it can never be taken with a guest.
    package var misfitForGuests: Refusal? {
        switch self {
        case .setUp(.device(let model)) where model.traits.system.usesKeystore: Refusal(.guestOnAndroid)
        case .repeated(let single, _): single.misfitForGuests
        case .tap(let tap) where Tap.all.contains(tap) && !Tap.common.contains(tap): Refusal(.builtInOnly)
        case .tap(let tap) where tap.button.noteNumber != nil: Refusal(.builtInOnly)
        case .setUp(.profile), .setUp(.setting), .setUp(.ownLimits), .setUp(.twoFactor), .updateApp,
            .shortcut(.partnerSignsIn),
            .errand(.bringAbout(.securityPage)),
            .enterAddress, .enterCode, .tamper, .crash, .fault(.replayAuditRequest), .fault(.stopAuditService),
            .fault(.startAuditService), .fault(.loseReceipt):
            Refusal(.builtInOnly)
        default: nil
        }
    }
}
