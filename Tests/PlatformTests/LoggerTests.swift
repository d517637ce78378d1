import Testing

@testable import os

struct LoggerTests {
    @Test func textsArePrivateAndNumbersPublicUnlessALineSaysOtherwise() {
        let pin = "2580"
        #expect(("\(pin) \(3) \(true) \([pin])" as OSLogMessage).text == "<private> 3 true <private>")
        #expect(
            ("\(pin, privacy: .public) \(3, privacy: .private(mask: .hash))" as OSLogMessage).text == "2580 <private>")
    }

    @Test func aFormatIsRedactedByItsSpecifiers() {
        #expect(filled("%@ %{public}@ %d %{private}ld 1%%", with: ["a", "b", 3, 4]) == "<private> b 3 <private> 1%")
    }
}
