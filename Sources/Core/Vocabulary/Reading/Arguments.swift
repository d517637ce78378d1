import AppInterface
import Phone
import Simulation
import Text

/// The texts of a sentence's parameters, and the ways to read them.
package struct Arguments: Sendable {
    package static let repeatLimit: Int = 1000

    let texts: [String]

    package subscript(index: Int) -> String { texts[index] }

    package func integer(_ index: Int, in range: ClosedRange<Int> = 0...Int.max) throws(InputError) -> Int {
        guard let value = Int(texts[index]), range.contains(value) else {
            throw InputError(
                .input(
                    .notAWholeNumber(
                        text: String(texts[index].prefix(40)), least: range.lowerBound, most: range.upperBound)))
        }
        return value
    }

    func repeating(_ action: Action, times index: Int) throws(InputError) -> Action {
        .repeated(action, try integer(index, in: 0...Self.repeatLimit))
    }

    func person(_ index: Int) throws(InputError) -> Person {
        try Choice.among(Person.allCases, texts[index], Phrase("a person", "une personne")) { "the " + $0.rawValue }
    }

    func accessibility(_ index: Int) throws(InputError) -> Accessibility {
        try Choice.among(
            Accessibility.allCases, texts[index], Phrase("an accessibility class", "une classe d'accessibilité"),
            name: \.name)
    }

    /// Constraints joined by "or" or "and". Whether the keychain takes the combination is for the keychain to say.
    func flags(_ index: Int) throws(InputError) -> AccessFlags {
        var flags: AccessFlags = []
        for word in texts[index].split(separator: " ").map(String.init) {
            let operators: [(name: String, flag: AccessFlags)] = [("or", .or), ("and", .and)]
            flags.insert(
                try Choice.among(
                    AccessFlags.constraints + operators, word, Phrase("an access control", "un contrôle d'accès"),
                    name: \.name
                ).flag)
        }
        guard !flags.subtracting([.or, .and]).isEmpty else {
            throw InputError(.input(.noConstraint))
        }
        return flags
    }

    func minuteOfDay(_ index: Int) throws(InputError) -> Int {
        let parts = texts[index].split(separator: ":", omittingEmptySubsequences: false).map { UInt8($0) }
        guard parts.count == 2, let hour = parts[0], let minute = parts[1], hour < 24, minute < 60 else {
            throw InputError(.input(.notATime(text: String(texts[index].prefix(40)))))
        }
        return Int(hour) * 60 + Int(minute)
    }
}
