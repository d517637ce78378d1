import Judging
import Scenarios
import Text

/// Those of a scenario's captions that are true of one run of it. They are the comments `# en: …` and `# fr: …`.
///
/// A caption was written for the scenario's own phone and profile. It is withheld from the first step that fails, or that
/// goes otherwise than it does there.
package struct Captions: Sendable {
    /// The line of that step.
    package private(set) var partingLine: Int?
    /// Whether the run has another phone or other settings than those that the scenario passes under.
    package private(set) var isRetold: Bool = false
    private var settingsDiffer: Bool = false
    /// Words that would name the wrong phone.
    private var wrongNames: [String] = []

    package init(of script: Script, under defaults: RunSetup) {
        let runner = Runner(setup: defaults, keepsFrames: true)
        self.init(
            of: script.hasCaptions ? runner.finalWorld(of: script).result : ScenarioResult(of: script, under: defaults))
    }

    /// The result must have kept its frames.
    package init(of result: ScenarioResult) {
        let script = result.script
        guard script.hasCaptions else { return }
        var parting = (result.failure?.index).map { failed in script.lines[...failed].lastIndex { $0.step != nil } ?? 0
        }
        let own = script.setup(over: result.setup.baseline)
        let appDiffers = own.design.settings?.values != result.setup.design.settings?.values
        if own.model != result.setup.model || appDiffers {
            let written = Runner(setup: result.setup.baseline, keepsFrames: true).finalWorld(of: script).result
            // One that fails under its own setup was written for the command line's.
            if written.ranThrough {
                isRetold = true
                settingsDiffer = appDiffers
                wrongNames = own.model.traits.names.brands.filter {
                    !result.setup.model.traits.names.brands.contains($0)
                }
                let differing = zip(result.frames, written.frames).first { !$0.tellsTheSame(as: $1) }?.0.index
                parting = [parting, differing].compactMap(\.self).min()
            }
        }
        partingLine = parting.map { script.lines[$0].source.line }
    }

    package func introduction(of script: Script) -> Phrase? {
        guard !isRetold || (partingLine == nil && !settingsDiffer) else { return nil }
        return fitting(Self.caption(in: script.pickle.comments))
    }

    package func caption(of line: Script.Line) -> Phrase? {
        guard line.source.line < partingLine ?? .max else { return nil }
        return fitting(Self.caption(in: line.source.comments))
    }

    package static func isCaption(_ comment: String) -> Bool { caption(in: [comment]) != nil }

    static func caption(in comments: [String]) -> Phrase? { comments.text(after: Phrase(building: \.rawValue)) }

    private func fitting(_ caption: Phrase?) -> Phrase? {
        guard let caption else { return nil }
        let namesWrongPhone = Language.allCases.contains { wrongNames.contains(where: caption[$0].contains) }
        if namesWrongPhone { return nil }
        return caption
    }
}

extension Script {
    /// Whether anything was written of it that another setup could make untrue.
    fileprivate var hasCaptions: Bool {
        let comments = pickle.comments + lines.flatMap(\.source.comments)
        return comments.contains(where: Captions.isCaption) || pickle.isFinding
    }
}

extension Frame {
    fileprivate func tellsTheSame(as other: Frame) -> Bool {
        state == other.state && lifecycle == other.lifecycle && events == other.events
    }

    /// Without what differs for no visible reason: a platform's own codes, and the measures behind a decision.
    private var events: [TraceEntry] {
        report.entries.filter { entry in
            if case .phone(.promptEnded) = entry { return false }
            return entry.role != .ruling
        }
    }
}
