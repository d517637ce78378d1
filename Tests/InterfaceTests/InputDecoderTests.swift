import Terminal
import Testing
import Workbench

struct InputDecoderTests {
    @Test func sequencesSurviveBeingSplitAnywhere() {
        let bytes = Array("é\u{1b}[<0;10;5M\u{1b}[<0;10;5m\u{1b}OP\u{1b}[200~q\u{1b}[A\u{1b}[201~\u{1b}[99~\u{3}".utf8)
        for cut in bytes.indices {
            var decoder = InputDecoder()
            let inputs = decoder.decode(Array(bytes[..<cut])) + decoder.decode(Array(bytes[cut...]))
            #expect(
                inputs == [
                    .key(.character("é")), .click(x: 9, y: 4), .key(.help), .paste("q\u{1b}[A"), .key(.control("c")),
                ])
        }
    }

    /// Bursts of bytes, each after a pause of so many milliseconds, and then silence.
    private func inputs(_ bursts: (pause: Int, text: String)...) -> [Input] {
        var decoder = InputDecoder()
        var inputs: [Input] = []
        for (pause, text) in bursts + [(.max, "")] {
            var left = pause
            while let patience = decoder.patience, patience <= left {
                left -= patience
                inputs += decoder.timeOut()
            }
            inputs += decoder.decode(Array(text.utf8))
        }
        return inputs
    }

    @Test(arguments: ["b", "é", "\u{7f}", "\r", "[", "O", "[1;3D"])
    func altWithAKeyIsNeitherEscapeNorThatKey(key: String) { #expect(inputs((0, "\u{1b}" + key)) == []) }

    @Test func escapeIsItselfAloneOrBeforeAPause() {
        #expect(inputs((0, "\u{1b}")) == [.key(.escape)])
        #expect(inputs((0, "\u{1b}\u{1b}")) == [.key(.escape), .key(.escape)])
        #expect(inputs((0, "\u{1b}"), (40, "r")) == [.key(.escape), .key(.character("r"))])
        #expect(inputs((0, "\u{1b}"), (500, "O")) == [.key(.escape), .key(.character("O"))])
    }

    @Test func anArrowThatIsSplitNeverActsAsLetters() {
        #expect(inputs((0, "\u{1b}"), (60, "[A")) == [.key(.up)])
        #expect(inputs((0, "\u{1b}"), (60, "O"), (60, "A")) == [.key(.up)])
        #expect(inputs((0, "\u{1b}["), (600, "A")) == [.key(.up)])
        #expect(inputs((0, "\u{1b}"), (600, "[A")) == [.key(.escape), .key(.up)])
    }

    @Test(arguments: ["\u{1b}[200~never ends", "\u{1b}[1;", "\u{1b}"])
    func nothingUnfinishedSwallowsControlC(start: String) {
        #expect(inputs((0, start), (5, "\u{3}")) == [.key(.control("c"))])
    }

    @Test func aPasteIsTextThroughAPauseAndGivesTheKeysBackIfItNeverEnds() {
        #expect(inputs((0, "\u{1b}[200~a"), (1000, "r\u{3}\u{1b}[201~")) == [.paste("ar\u{3}")])
        #expect(inputs((0, "\u{1b}[200~a"), (4000, "q")) == [.paste("a"), .key(.character("q"))])
    }
}
