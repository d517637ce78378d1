import Judging

// What this module adds to the tables of those below it.

extension ResultText {
    package static func line(number: Int, text: String) -> Self {
        Self("Line \(number): \(text)", "Ligne \(number) : \(text)")
    }
}
