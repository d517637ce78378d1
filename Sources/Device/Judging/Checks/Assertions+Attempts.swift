import Sentences
import Text

/// The checks of what was tried. They stand behind words such as "a third time", "PIN" and "is not asked".
extension Assertions {
    var attempts: [Entry] {
        let rows = [
            row(
                of: .scan,
                Sentence(
                    "the next scan is number {int} in a row", "le prochain scan est le numéro {int} d'affilée",
                    Phrase(3))),
            row(
                of: .password,
                Sentence(
                    "the next password is number {int} in a row",
                    "le prochain mot de passe est le numéro {int} d'affilée", Phrase(3))),
            row(
                of: .passcode,
                Sentence(
                    "the next passcode is number {int} in a row",
                    "le prochain code d'appareil est le numéro {int} d'affilée", Phrase(3))),
            row(
                of: .code,
                Sentence(
                    "the next code is number {int} in a row",
                    "le prochain code à usage unique est le numéro {int} d'affilée", Phrase(3))),
        ]
        let password = either(
            Sentence("the last step took a password", "la dernière étape a demandé un mot de passe"),
            Sentence("the last step took no password", "la dernière étape n'a demandé aucun mot de passe"),
            about: .surroundings
        ) { $0.attempts.ofLastStep.contains(.password) }
        let scan = either(
            Sentence("the last step took a scan", "la dernière étape a demandé un scan"),
            Sentence("the last step took no scan", "la dernière étape n'a demandé aucun scan"), about: .surroundings
        ) { $0.attempts.ofLastStep.contains(.scan) }
        return rows + password + scan + [
            check(
                Sentence("the phone has a PIN", "le téléphone a un code PIN"),
                Assertion(holds: \.hasPIN, else: { _ in .observation(.pinIsNotAnIPhones) })),
            check(
                Sentence("the phone asks for its PIN", "le téléphone demande son code PIN"),
                Assertion(
                    holds: { $0.hasPIN && $0.simulation.passcodeRequest == .current },
                    else: { .observation($0.hasPIN ? .noPINIsAsked : .pinIsNotAnIPhones) })),
        ]
    }

    /// A success ends the row.
    private func row(of kind: Attempts.Kind, _ example: Sentence) -> Entry {
        check(example) {
            Assertion(
                try $0.integer(0, in: 1...Int.max), is: { $0.attempts.failuresInARow(of: kind) + 1 },
                shown: { .observation(.numberInRow(number: $0)) })
        }
    }
}

extension JudgedWorld {
    fileprivate var hasPIN: Bool { setup.model == .android }
}
