import Judging
import PD107
import Sentences
import Simulation
import Text

/// One thing that someone does, made from a sentence of the vocabulary.
public struct Step: Sendable, Hashable, CustomStringConvertible {
    let meaning: Simulation.Step

    /// Throws if the sentence is unknown, or a value in it cannot be used.
    public init(_ sentence: String) throws(InputError) {
        do { meaning = try Vocabulary.pd107.steps.step(sentence) } catch {
            throw InputError(description: error.description)
        }
    }

    /// The step's sentence, in its usual spelling.
    public var description: String { meaning.description }
}

/// Input that cannot be used. The text names the cause and the remedy.
public struct InputError: Error, Sendable, Equatable, CustomStringConvertible {
    public let description: String
}
