import Gherkin
import UnlockCore
import VaultApp

/// A scenario told step by step. Its captions are the comments `# en: …` and `# fr: …` above a step or the scenario.
package struct Story: Sendable {
    package struct Beat: Sendable {
        package let step: Step
        package let caption: Phrase
        /// The scenario's assertions between this step and the next.
        package var expectations: [Script.Line] = []
        /// The one that the expectations are written for.
        package var language: Language = .english
    }

    /// What `unlocksim demo` calls it.
    package let name: String
    package let title: Phrase
    package let introduction: Phrase
    package let script: Script?
    package private(set) var beats: [Beat] = []

    package init(_ script: Script) {
        self.script = script
        name = String(
            (script.file.split(separator: "/").last ?? "").prefix { $0 != "." }.drop { $0.isNumber || $0 == "-" })
        title = Phrase(script.name, Self.comment("titre", in: script.pickle.comments) ?? script.name)
        introduction = Self.caption(in: script.pickle.comments) ?? title
        var language = script.setup(over: WorldSetup()).language
        for line in script.actionLines {
            if let step = line.step {
                if case .setLanguage(let new) = step.action { language = new }
                let caption = Self.caption(in: line.source.comments) ?? step.label + Phrase(".")
                beats.append(Beat(step: step, caption: caption, language: language))
            } else if !beats.isEmpty {
                beats[beats.count - 1].expectations.append(line)
            }
        }
    }

    /// A way from the present world, with no file behind it.
    package init(title: Phrase, introduction: Phrase, steps: [Step]) {
        (name, script, self.title, self.introduction) = ("", nil, title, introduction)
        beats = steps.map { Beat(step: $0, caption: $0.label + Phrase(".")) }
    }

    package static func caption(in comments: [String]) -> Phrase? {
        let (english, french) = (comment("en", in: comments), comment("fr", in: comments))
        return (english ?? french).map { Phrase($0, french ?? $0) }
    }

    private static func comment(_ label: String, in comments: [String]) -> String? {
        let parts = comments.filter { $0.lowercased().hasPrefix(label + ":") }.map {
            $0.dropFirst(label.count + 1).drop(while: \.isWhitespace)
        }
        return parts.isEmpty ? nil : parts.joined(separator: " ")
    }
}
