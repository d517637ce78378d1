import PD107
import Text

extension Workbench {
    private static let glossary: [(term: Phrase, meaning: Phrase)] = [
        (
            .help(.password),
            .help(.passwordMeaning)
        ),
        (
            .help(.passcode),
            .help(.passcodeMeaning)
        ),
        (
            .help(.failures),
            .help(.failuresMeaning)
        ),
        (
            .help(.misses),
            .help(.missesMeaning)
        ),
        (
            .help(.enroll),
            .help(.enrollMeaning)
        ),
        (
            .help(.revoke),
            .help(.revokeMeaning)
        ),
        (
            Phrase("Secure Enclave"),
            .help(.enclaveMeaning)
        ),
        (
            Phrase("K_encryption"),
            .help(.vaultKeyMeaning)
        ),
        (
            Phrase("K_bio"),
            .help(.biometricKeyMeaning)
        ),
        (
            Phrase("SRP"),
            .help(.srpMeaning)
        ),
        (
            Phrase("HSM"),
            .help(.hsmMeaning)
        ),
        (
            Phrase("PD-107"),
            .help(.pd107Meaning)
        ),
        (
            Phrase("Invariant"),
            .help(.invariantMeaning)
        ),
    ]

    func helpLines(width: Int) -> [Line] {
        func table(_ rows: [(String, String)], keyWidth: Int) -> [Line] {
            rows.flatMap { key, text in text.lines(width: width, label: key, labelWidth: keyWidth, labelStyle: .key) }
        }
        let introduction = say(.help(.introduction))
        var lines = introduction.lines(width: width)
        for group in Binding.Group.allCases {
            let cells = Binding.all.filter { $0.group == group }.map { binding in
                [
                    Run(binding.keys.map(\.name).joined(separator: " ").padded(to: 10), .key),
                    Run(binding.label[language].padded(to: width / 2 - 10)),
                ]
            }
            lines += [[], [Run(group.title[language], .bold)]] + cells.inColumns(2)
        }
        lines +=
            [[], [Run(say(.help(.glossary)), .bold)]]
            + table(Self.glossary.map { ($0.term[language], $0.meaning[language]) }, keyWidth: 24)
        return lines + [[], [Run(say(.help(.ids)), .bold)]]
            + table(Requirement.all.map { ($0.id, $0.meaning[language]) }, keyWidth: 14)
    }
}
