import Grammar
import Text
import Vocabulary

/// One step or check that a written sentence stands for. A sentence may stand for several.
package struct Meaning: Sendable {
    /// The sentence of the vocabulary that it was read as.
    package struct Reading: Sendable {
        package let english: String
        /// Of the written sentence.
        package let language: Language

        package var text: String { Translation.say(english, in: language) }
    }

    package var instruction: Script.Instruction
    /// Nil if it was written in the vocabulary's own English.
    package var reading: Reading?
    /// It only makes sure that an action is what its sentence says, and is none of the scenario's own checks.
    package var isGuard: Bool = false
    var mentions: Mentions = Mentions()
}
