import Basics

/// What a row of wrong passcodes costs. docs/fidelity.md has the source of each figure.
package enum PasscodeSchedule: Sendable {
    case iOS, android

    /// After wrong passcodes 4 to 9.
    private static let iOSWaits: [Milliseconds] = [1, 5, 15, 60, 180, 480].map(Int.minutes)

    /// The wrong passcode that disables the phone, if one does.
    package var limit: Int? { if self == .iOS { 10 } else { nil } }

    func wait(after count: Int) -> Milliseconds {
        switch (self, count) {
        case (.iOS, 4...9): Self.iOSWaits[count - 4]
        case (.android, 5), (.android, 10..<30): .seconds(30)
        case (.android, 30..<140): .seconds(30) << ((count - 30) / 10)
        case (.android, 140...): .days(1)
        default: 0
        }
    }
}
