import AppInterface
import Phone
import Sentences
import Text

/// The values that only steps have.
extension Arguments {
    func repeating(_ action: Action, times index: Int) throws(InputError) -> Action {
        .repeated(action, try integer(index, in: 0...Self.repeatLimit))
    }

    func person(_ index: Int) throws(InputError) -> Person {
        try Choice.among(Person.allCases, self[index], Phrase("a person", "une personne")) { $0.label.english }
    }

    func accessibility(_ index: Int) throws(InputError) -> Accessibility {
        try Choice.among(
            Accessibility.allCases, self[index], Phrase("an accessibility class", "une classe d'accessibilité"),
            name: \.name)
    }

    /// Constraints joined by "or" or "and". Whether the keychain takes the combination is for the keychain to say.
    func flags(_ index: Int) throws(InputError) -> AccessFlags {
        var flags: AccessFlags = []
        for word in self[index].split(separator: " ").map(String.init) {
            let operators: [(name: String, flag: AccessFlags)] = [("or", .or), ("and", .and)]
            flags.insert(
                try Choice.among(
                    AccessFlags.constraints + operators, word, Phrase("an access control", "un contrôle d'accès"),
                    name: \.name
                ).flag)
        }
        guard !flags.subtracting([.or, .and]).isEmpty else { throw InputError(InputText.noConstraint) }
        return flags
    }
}
