/// An error that can be read in any language.
package protocol PhrasedError: Error {
    var phrase: Phrase { get }
}

extension PhrasedError where Self: CustomStringConvertible {
    package var description: String { phrase.english }
}

extension Error {
    /// What to show a person. An error with no phrase reads the same in every language.
    package var message: Phrase { (self as? any PhrasedError)?.phrase ?? Phrase("\(self)") }
}
