/// One thing that someone does, made from a sentence of the vocabulary.
public struct Step: Sendable, Hashable, CustomStringConvertible {
    package let action: Action
    /// "The stranger" was written for "the user". It changes only the wording, and who a report says got in.
    package let isByStranger: Bool

    /// Throws if the sentence is unknown, or a value in it cannot be used.
    public init(_ sentence: String) throws(InputError) {
        guard let step = try Step(reading: Sentence(sentence)) else {
            throw InputError(unknownStep: sentence, among: Vocabulary.definitions.map(\.example))
        }
        self = step
    }

    package init(_ action: Action, isByStranger: Bool = false) {
        self.action = action
        self.isByStranger = isByStranger
    }

    package init?(reading sentence: Sentence) throws(InputError) {
        if let held = sentence.asTheUser, let action = try? Definition.read(held, among: Vocabulary.definitions) {
            self.init(action, isByStranger: true)
        } else if let action = try Definition.read(sentence, among: Vocabulary.definitions) {
            self.init(action)
        } else if let held = sentence.asTheUser, let action = try Definition.read(held, among: Vocabulary.definitions) {
            self.init(action, isByStranger: true)
        } else {
            return nil
        }
    }

    /// The step's sentence, in its usual spelling.
    public var description: String {
        let text = action.sentence
        return isByStranger && text.hasPrefix("the user") ? "the stranger" + text.dropFirst("the user".count) : text
    }
}
