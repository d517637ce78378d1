import PD107
import Vocabulary

/// The checks of what was tried. They stand behind words such as "a third time", "PIN" and "is not asked".
extension Assertions {
    static let attempts: [Entry] = ofAnyApp(Attempts.Kind.allCases.map(row) + lastStep + pin)

    private static let lastStep: [Entry] =
        either("the last step took a password", "the last step took no password", about: .surroundings) {
            $0.attempts.ofLastStep.contains(.password)
        }
        + either("the last step took a scan", "the last step took no scan", about: .surroundings) {
            $0.attempts.ofLastStep.contains(.scan)
        }

    private static let pin: [Entry] = [
        Entry(
            "the phone has a PIN",
            Assertion(
                Translation.phrase("the phone has a PIN"), holds: \.hasPIN,
                else: { _ in .observation(.pinIsNotAnIPhones) })),
        Entry(
            "the phone asks for its PIN",
            Assertion(
                Translation.phrase("the phone asks for its PIN"), holds: { $0.hasPIN && $0.phone.isLocked },
                else: { .observation($0.hasPIN ? .noPINIsAsked : .pinIsNotAnIPhones) })),
    ]

    /// A success ends the row.
    private static func row(of kind: Attempts.Kind) -> Entry {
        let start = "the next \(kind.rawValue) is number "
        return Entry(start + "{int} in a row", as: start + "3 in a row") {
            let number = try $0.integer(0, in: 1...Int.max)
            return Assertion(.observation(.numberInRow(number: number))) {
                .observation(.numberInRow(number: $0.attempts.failuresInARow(of: kind) + 1))
            }
        }
    }
}

extension JudgedWorld {
    fileprivate var hasPIN: Bool { setup.model == .android }
}
