import AppInterface
import Phone
import Text

/// Every message in every language, from the catalogs that the screens use.
package enum MessageReport {
    /// The code is empty for a label.
    package typealias Entry = (code: String, trigger: Phrase, text: Phrase)

    package static func text(of entries: [Entry], on model: PhoneModel, in language: Language = .english) -> String {
        entries.map { entry in
            let code = if entry.code.isEmpty { Phrase("(label)", "(libellé)")[language] } else { entry.code }
            let heading = entry.trigger.about(code)[language] + "\n"
            return heading
                + Language.allCases.map { "  \($0.rawValue)  \(text(of: entry, on: model, in: $0))\n" }.joined()
        }.joined()
    }

    package static func csv(of entries: [Entry], on model: PhoneModel, in language: Language = .english) -> String {
        let header = ["code", "trigger"] + Language.allCases.map(\.rawValue)
        let rows = entries.map { entry in
            [entry.code, entry.trigger[language]]
                + Language.allCases.map { text(of: entry, on: model, in: $0) }
        }
        return ([header] + rows).csv
    }

    private static func text(of entry: Entry, on model: PhoneModel, in language: Language) -> String {
        Wording(language: language, terms: model.terms)(entry.text, value: "…")
    }
}

extension [[String]] {
    /// With the line ending of RFC 4180, and the mark without which Excel reads UTF-8 as its local code page.
    package var csv: String { "\u{feff}" + map { $0.map(\.csvEscaped).joined(separator: ",") + "\r\n" }.joined() }
}
