import Gherkin
import Scenarios
import Simulation
import Text

/// A scenario told step by step.
package struct Story: Sendable {
    package struct Beat: Sendable {
        package let step: Step
        /// Nil if it comes from no file.
        package var line: Script.Line?
        /// Into the script's lines, as are the assertions between this step and the next.
        package var index: Int = 0
        package var expectations: [Int] = []

        /// True of the scenario's own setup. For any other run, ask `Captions`.
        package var writtenCaption: Phrase {
            Captions.caption(in: line?.source.comments ?? []) ?? step.label + Phrase(".")
        }
    }

    /// What `unlocksim demo` calls it.
    package let name: String
    package let title: Phrase
    /// As it was written. `Captions` says whether it is true of a run.
    package let introduction: Phrase
    package let script: Script?
    /// The assertions before the first step.
    package private(set) var opening: [Int] = []
    package private(set) var beats: [Beat] = []

    package init(_ script: Script) {
        self.script = script
        name = Self.name(ofFile: script.file)
        title = Phrase(building: script.title)
        introduction = Captions.caption(in: script.pickle.comments) ?? title
        for index in script.actionIndices {
            let line = script.lines[index]
            if let step = line.step {
                beats.append(Beat(step: step, line: line, index: index))
            } else if beats.isEmpty {
                opening.append(index)
            } else {
                beats[beats.count - 1].expectations.append(index)
            }
        }
    }

    /// What someone must decide about, if the scenario is tagged `@finding` or has a `# finding:` comment.
    package var finding: Phrase? {
        guard let pickle = script?.pickle, pickle.isFinding else { return nil }
        return pickle.writtenFinding ?? introduction
    }

    /// The file's own name, without its number and its suffix.
    package static func name(ofFile file: String) -> String {
        let stem = (file.split(separator: "/").last ?? "").prefix { $0 != "." }
        return String(stem.drop { $0.isNumber || $0 == "-" })
    }

    /// A way from the present world, with no file behind it.
    package init(title: Phrase, introduction: Phrase, steps: [Step]) {
        name = ""
        script = nil
        self.title = title
        self.introduction = introduction
        beats = steps.map { Beat(step: $0) }
    }
}
