import AppInterface
import Gherkin
import PD107
import Phone
import Simulation
import Vocabulary

/// Finds the passwords and PINs in a scenario. Whatever is typed is one, unless a run shows that its field is plain.
enum TypedSecrets {
    private static let telltaleWords: Set<String> = [
        "password", "passwords", "passphrase", "passcode", "pwd", "pin", "passe", "mdp",
    ]

    /// `plainLines` are those that a run saw typed into a plain field.
    static func of(_ script: Script, plainLines: Set<Int>) -> [String] {
        let typed = script.lines.indices.filter { !plainLines.contains($0) }.compactMap {
            script.lines[$0].meaning.instruction.typedText
        }
        let faultyLines = Set(script.problems.map(\.line))
        let unread = script.pickle.steps.filter { script.lines.isEmpty || faultyLines.contains($0.line) }
        let comments = script.pickle.comments + script.lines.flatMap(\.source.comments)
        let all = typed + unread.flatMap { suspected(in: $0.text) } + comments.flatMap(ofStepInComment)
        return all.filter { !isPublic($0) }
    }

    static func of(_ pickle: Pickle, readBy reader: inout ScriptReader) -> [String] {
        let all = pickle.steps.flatMap { step in
            guard let meanings = try? reader.read(step) else { return suspected(in: step.text) }
            return meanings.compactMap(\.instruction.typedText)
        }
        return all.filter { !isPublic($0) }
    }

    /// By its label too, since not every app makes its PIN's field a secure one.
    static func mayBeTyped(into field: Field) -> Bool {
        guard case .other(_, let label, let isSecure) = field else { return true }
        return isSecure || speaksOfSecret(label) || Word.all(in: label).contains { $0.key == "code" }
    }

    /// Nothing says which of an unknown sentence's texts is the password, so it may be any but a label.
    private static func suspected(in sentence: String) -> [String] {
        if let typed = typedTexts(in: sentence) { return typed }
        guard speaksOfSecret(sentence) else { return [] }
        return Word.all(in: sentence).filter { $0.isQuoted && !speaksOfSecret($0.text) }.map(\.text)
    }

    private static func ofStepInComment(_ comment: String) -> [String] {
        guard Word.all(in: comment).contains(where: \.isQuoted) else { return [] }
        let sentence = comment.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.dropFirst()
        return typedTexts(in: String(sentence)) ?? []
    }

    /// Nil if the sentence is unknown.
    private static func typedTexts(in sentence: String) -> [String]? {
        (try? SentenceReader.builtIn(sentence, under: .when))?.compactMap(\.instruction.typedText)
    }

    private static func speaksOfSecret(_ text: String) -> Bool {
        Word.all(in: text).contains { $0.isQuoted ? speaksOfSecret($0.text) : telltaleWords.contains($0.key) }
    }

    /// The demo's own are in the manual, and no other text opens what they open.
    private static func isPublic(_ text: String) -> Bool {
        text == Phone.usualPasscode || DemoAccount.hasPassword(text)
    }
}

extension Script.Instruction {
    fileprivate var typedText: String? {
        if let step { return step.action.typedText }
        guard case .step(let action) = assertion?.claim.topic else { return assertion?.password }
        return action.typedText
    }
}

extension Action {
    var typedText: String? {
        switch self {
        case .enterPassword(.text(let text)), .changePassword(to: let text?), .type(let text, _), .fill(_, let text):
            text
        case .repeated(let action, _): action.typedText
        default: nil
        }
    }

    /// The same action, with that text in place of what it types.
    func typing(_ text: String) -> Action {
        switch self {
        case .enterPassword(.text): .enterPassword(.text(text))
        case .changePassword(to: _?): .changePassword(to: text)
        case .type(_, let label): .type(text, into: label)
        case .fill(let field, _): .fill(field, with: text)
        case .repeated(let action, let count): .repeated(action.typing(text), count)
        default: self
        }
    }
}

extension JudgedWorld {
    /// A two-factor code counts as plain: it comes from the seed, and no stand-in would be taken for it.
    func typesPlainText(by step: Step) -> Bool {
        guard case .type = step.action else { return false }
        switch try? simulation.resolve(step.action) {
        case .fill(let field, _): return !TypedSecrets.mayBeTyped(into: field)
        case .enterCode(let isCorrect): return isCorrect
        default: return false
        }
    }
}
