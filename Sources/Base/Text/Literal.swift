/// A message as it is written in one language. A phrase that is put into it is read in that language too.
package struct Literal<Written: WrittenLanguage>: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    package private(set) var text: String = ""

    package init(stringLiteral: String) { text = stringLiteral }
    package init(stringInterpolation: Literal) { text = stringInterpolation.text }
    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: String) { text += literal }
    package mutating func appendInterpolation(_ value: some LosslessStringConvertible) { text += value.description }
    package mutating func appendInterpolation(_ phrase: Phrase) { text += phrase[Written.language] }

    /// A number with its noun, as in `\(3, "step")`.
    package mutating func appendInterpolation(_ count: Int, _ singular: String, _ plural: String? = nil) {
        let noun = if Written.language.isSingular(count) { singular } else { plural ?? singular + "s" }
        text += "\(count) \(noun)"
    }
}

/// Tells the compiler which language a literal is in.
package protocol WrittenLanguage {
    static var language: Language { get }
}

package enum English: WrittenLanguage {
    package static let language: Language = .english
}

package enum French: WrittenLanguage {
    package static let language: Language = .french
}
