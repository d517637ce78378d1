import Grammar
import Judging
import Text

/// One step or check that a written sentence stands for. A sentence may stand for several.
package struct Meaning: Sendable {
    package var instruction: Instruction
    /// The language of the written sentence. Nil if that is the vocabulary's own English, and so needs no reading.
    package var readFrom: Language?
    /// It only makes sure that an action is what its sentence says, and is none of the scenario's own checks.
    package var isGuard: Bool = false
    var mentions: Mentions = Mentions()

    package init(_ instruction: Instruction, readFrom: Language? = nil) {
        self.instruction = instruction
        self.readFrom = readFrom
    }

    /// What a sentence was read as: for an English reader in its own language, and for any other in theirs.
    package func reading(of written: String) -> Phrase {
        let phrase = instruction.phrase
        return Phrase("\(readFrom.map { phrase[$0] } ?? written)", "\(phrase)")
    }
}
