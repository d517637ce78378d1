import Phone
import UnlockCore
import VaultApp

/// Every message in both languages, from the tables that the screens use.
package enum MessageReport {
    package static func text(for model: PhoneModel) -> String {
        rows(for: model).map { "\($0[0].isEmpty ? "(label)" : $0[0]): \($0[1])\n  en  \($0[2])\n  fr  \($0[3])\n" }
            .joined()
    }

    package static func csv(for model: PhoneModel) -> String {
        ([["code", "trigger", "en", "fr"]] + rows(for: model)).csv
    }

    private static func rows(for model: PhoneModel) -> [[String]] {
        Wording.catalog.map { code, message in
            [code, message.trigger]
                + Language.allCases.map { Wording(language: $0, model: model).text(of: message, value: "…") }
        }
    }
}

extension [[String]] {
    /// With the line ending of RFC 4180.
    var csv: String { map { $0.map(\.csvEscaped).joined(separator: ",") + "\r\n" }.joined() }
}
