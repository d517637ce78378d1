import Basics
import Cryptography
import Diagram
import PageAssets
import Stories
import Text

/// Stories that play in a browser, as one file that loads nothing.
package struct SharedPage {
    private let tours: [Tour]
    private let language: Language
    private let words: EveryLanguage

    /// It opens in that language.
    package init(of tours: [Tour], in language: Language) {
        self.tours = tours
        self.language = language
        words = EveryLanguage(shown: language)
    }

    /// `willExplore` hears from any thread which story is having its what-ifs computed, which takes a while.
    package func text(willExplore: @Sendable (_ number: Int) -> Void = { _ in }) -> String {
        let data = SharedData(of: tours, willExplore: willExplore)
        // Without a "<", nothing in the data can end its element.
        let json = data.json.printableText.utf8.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\\u003c")
        return """
            <!DOCTYPE html>
            <html lang="\(language.rawValue)">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
            <title>\(title[language].markupEscaped)</title>
            <style>
            \(PageAssets.phone + PageAssets.diagram + PageAssets.share)</style>
            </head>
            <body>
            \(header)
            <main>
            \(player)
            \(SharedFindings(tours: tours, words: words).html)
            </main>
            \(words.tag("footer", .share(.footer)))
            <script type="application/json" id="data">\(json)</script>
            <script type="module">\(PageAssets.shareScript)</script>
            </body>
            </html>

            """
    }

    /// With the app's name, if every story is of the same design of a team's own.
    private var title: Phrase {
        let designs = tours.map(\.result.setup.design)
        guard designs.allSatisfy(\.isOwnBaseline), case let names = designs.map(\.name).uniqued, names.count == 1 else {
            return .share(.title)
        }
        return .share(.ownTitle(app: names[0]))
    }

    /// Only the page's own script may run.
    private static var policy: String {
        let hash = HashFunction.sha256.hash(Bytes(utf8: PageAssets.shareScript)).base64
        return "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-\(hash)'"
    }

    private var header: String {
        let switches = Language.allCases.map {
            "<button type=\"button\" lang=\"\($0.rawValue)\" data-language=\"\($0.rawValue)\">\($0.ownName)</button>"
        }
        return """
            <header>
            <div><h1>\(words.html(title))</h1><p class="scripted" hidden>\(say(.introduction))</p></div>
            <p class="scripted" hidden><label for="story">\(say(.story))</label> <select id="story"></select></p>
            <p class="scripted languages" hidden>\(switches.joined())</p>
            </header>
            <p id="needs-script">\(say(.needsScript))</p>
            """
    }

    private var player: String {
        """
        <div id="player" class="scripted" hidden>
        <section id="telling">
        <p id="departure" hidden></p>
        <div id="narration" aria-live="polite" aria-atomic="true" tabindex="-1">
        <p class="position"><span id="position"></span><span id="detour" hidden>\(say(.detour))</span></p>
        <h2 id="caption"></h2>
        <p id="refusal" class="failed" hidden></p>
        <p id="warning" class="failed" hidden></p>
        <p id="detour-ends" hidden>\(say(.detourEnds))</p>
        </div>
        </section>
        <nav id="steering">
        \(button("back", .back))\(button("next", .next))\(button("next-story", .nextStory))\
        \(button("to-findings", .toFindings))\(button("to-story", .backToStory))
        </nav>
        <section id="device" aria-labelledby="device-title">
        <h2 id="device-title" class="unseen">\(say(.phone))</h2>
        <div id="phone"></div>
        <p id="holder"></p>
        <p id="passcode" hidden>\(say(.passcode)) <b></b></p>
        </section>
        <section id="details">
        <h3>\(say(.why))</h3>
        <ul id="why"></ul>
        <div id="what-ifs"><h3>\(say(.whatIf))</h3><p class="choices"></p></div>
        <div id="further"><h3>\(say(.andThen))</h3><p class="choices"></p></div>
        </section>
        <section id="machines">
        <h3>\(say(.states)) <b id="state"></b></h3>
        <p id="counters"></p>
        <div id="diagram"></div>
        <p class="legend">\(legend)</p>
        </section>
        </div>
        """
    }

    private var legend: String {
        let entries: [(style: String, text: DiagramText)] = [
            ("last", .lastWay), ("walked", .taken), ("unwalked", .notWalked),
        ]
        return entries.map { words.tag("span", .diagram($0.text), style: $0.style) }.joined()
    }

    private func button(_ id: String, _ text: ShareText) -> String {
        "<button type=\"button\" id=\"\(id)\">\(say(text))</button>"
    }

    private func say(_ text: ShareText) -> String { words.html(.share(text)) }
}
