import PD107
import Phone
import Text

/// Every message in every language, from the catalogs that the screens use.
package enum MessageReport {
    package static func text(for model: PhoneModel, in language: Language = .english) -> String {
        MessageList.all.map { entry in
            let code = entry.code.isEmpty ? Phrase.trigger(.label)[language] : entry.code
            let heading = Phrase.trigger(entry.trigger).about(code)[language] + "\n"
            return heading
                + Language.allCases.map { "  \($0.rawValue)  \(text(of: entry, on: model, in: $0))\n" }.joined()
        }.joined()
    }

    package static func csv(for model: PhoneModel, in language: Language = .english) -> String {
        let header = ["code", "trigger"] + Language.allCases.map(\.rawValue)
        let rows = MessageList.all.map { entry in
            [entry.code, Phrase.trigger(entry.trigger)[language]]
                + Language.allCases.map { text(of: entry, on: model, in: $0) }
        }
        return ([header] + rows).csv
    }

    private static func text(of entry: MessageList.Entry, on model: PhoneModel, in language: Language) -> String {
        Wording(language: language, terms: model.terms)(entry.text, value: "…")
    }
}

extension [[String]] {
    /// With the line ending of RFC 4180, and the mark without which Excel reads UTF-8 as its local code page.
    var csv: String { "\u{feff}" + map { $0.map(\.csvEscaped).joined(separator: ",") + "\r\n" }.joined() }
}
