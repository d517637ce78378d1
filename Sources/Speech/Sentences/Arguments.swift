import Text

/// The values of a sentence that was matched, and the ways to read them.
package struct Arguments: Sendable {
    package static let repeatLimit: Int = 1000

    /// With its values as they were written.
    package private(set) var sentence: Sentence
    private var texts: [String] = []

    init(_ fillings: [Pattern.Filling], in form: Phrase, language: Language) {
        sentence = Sentence(form: form)
        for (hole, value) in fillings {
            if hole == .user {
                sentence.isOfStranger = value == Hole.theStranger
            } else {
                sentence.values.append(value)
                texts.append(hole.argument(value.english, in: language))
            }
        }
    }

    package subscript(index: Int) -> String { texts[index] }

    package func integer(_ index: Int, in range: ClosedRange<Int> = 0...Int.max) throws(InputError) -> Int {
        guard let value = Int(texts[index]), range.contains(value) else {
            throw InputError(
                InputText.notAWholeNumber(
                    text: String(texts[index].prefix(40)), least: range.lowerBound, most: range.upperBound))
        }
        return value
    }

    package func minuteOfDay(_ index: Int) throws(InputError) -> Int {
        let parts = texts[index].split(separator: ":", omittingEmptySubsequences: false).map { UInt8($0) }
        guard parts.count == 2, let hour = parts[0], let minute = parts[1], hour < 24, minute < 60 else {
            throw InputError(InputText.notATime(text: String(texts[index].prefix(40))))
        }
        return Int(hour) * 60 + Int(minute)
    }
}
