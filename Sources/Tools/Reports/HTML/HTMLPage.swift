import PageAssets
import Text

/// The frame of every HTML report. It is self-contained, and its policy lets no script run and nothing load.
package enum HTMLPage {
    package static func text(title: String, body: String, language: Language) -> String {
        """
        <!DOCTYPE html>
        <html lang="\(language.rawValue)"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>\(title.markupEscaped)</title><style>
        \(PageAssets.report + PageAssets.phone + PageAssets.diagram)</style></head>
        <body><h1>\(title.markupEscaped)</h1>
        \(body)
        \(tag("footer", "", text: Phrase.result(.footer)[language]))</body></html>

        """
    }

    package static func tag(_ name: String, _ style: String, text: String) -> String {
        tag(name, style, html: text.markupEscaped)
    }

    package static func tag(_ name: String, _ style: String, html: String) -> String {
        "<\(name)\(" class=\"\(style)\"".only(if: !style.isEmpty))>\(html)</\(name)>"
    }
}
