import Text

/// Writes a text in every language, and hides all but one. The page's script shows another.
struct EveryLanguage {
    let shown: Language

    func html(_ phrase: Phrase) -> String {
        Language.allCases.map { language in
            let attributes = "class=\"said\" lang=\"\(language.rawValue)\"" + " hidden".only(if: language != shown)
            return "<span \(attributes)>\(phrase[language].markupEscaped)</span>"
        }.joined()
    }

    func tag(_ name: String, _ phrase: Phrase, style: String = "") -> String {
        HTMLPage.tag(name, style, html: html(phrase))
    }
}
