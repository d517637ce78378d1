import AppInterface
import Text

/// A program in any language, as an app on the phone.
package struct GuestProgram: AppProgram {
    package let name: Phrase = Phrase("App")
    package let accessGroup: String = "GUEST.app"
    package let forking: Forking = .byReplay
    package let contents: VaultContents = .secret
    let command: GuestCommand
    let limits: GuestLimits

    package let successor: (any AppProgram)?

    package init(_ command: GuestCommand, next: GuestCommand? = nil, limits: GuestLimits = GuestLimits()) {
        successor = next.map { GuestProgram($0, limits: limits) }
        self.command = command
        self.limits = limits
    }

    /// The process starts with the first event, where a failure can be reported.
    package func launch(on system: inout some System) -> any App { RunningGuest(program: self, on: system) }
}
