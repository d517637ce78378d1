import Judging
import Text

/// Why the last step went as it did, above the gauges.
struct WhyPane {
    let stage: Stage
    let width: Int

    /// Only the headline.
    func summary(height: Int) -> [Line] {
        guard stage.history.depth > 0 else {
            if stage.world.reportsCalls {
                return stage.say(.guest(.welcome)).lines(width: width, .plain, .show(.calls))
            }
            return stage.say(.gauge(.firstSteps)).lines(width: width, .plain, .open(.stories))
        }
        let lines = stage.explanations.headline.map { self.lines(of: $0, isHeadline: true) } ?? standing
        return Array(lines.prefix(max(0, height)))
    }

    func lines(height: Int, isTellingStory: Bool) -> [Line] {
        let hasBegun = stage.history.depth > 0 || isTellingStory
        guard hasBegun || stage.stories.isEmpty else { return welcome }
        let all = stage.explanations
        let headline = all.headline
        let gauges = Gauges(stage: stage, width: width).lines
        var blocks = all.suffix(6).map { explanation in
            let isHeadline = explanation == headline
            return (
                lines: lines(of: explanation, isHeadline: isHeadline) + [[]],
                mustStay: isHeadline || explanation.isViolation
            )
        }
        // Lesser sentences give way, oldest first, so that the gauges stay in view.
        while blocks.flatMap(\.lines).count + gauges.count > height,
            let index = blocks.firstIndex(where: { !$0.mustStay })
        {
            blocks.remove(at: index)
        }
        return (blocks.isEmpty ? standing + [[]] : blocks.flatMap(\.lines)) + gauges
    }

    private var welcome: [Line] {
        let stories = stage.stories.enumerated().map { index, story in
            [Run("▸ ", .key, .tell(story: index)), Run(stage.say(story.title), .plain, .tell(story: index))]
        }
        return stage.say(.gauge(.welcome)).lines(width: width) + [[]] + stories
    }

    /// For a step that decided nothing.
    private var standing: [Line] {
        let world = stage.world
        if world.reportsCalls, stage.history.depth == 0 { return summary(height: 0) }
        return stage.say(world.standing).lines(width: width)
    }

    private func lines(of explanation: Explanation, isHeadline: Bool) -> [Line] {
        var lines: [Line]
        if explanation.isViolation {
            // A guarantee's sentence says itself that it is broken.
            let lead = explanation.requirement == nil ? Phrase("") : .gauge(.violationLead)
            lines = stage.say(lead + explanation.text).lines(width: width, .bad)
        } else {
            lines = stage.say(explanation.text).lines(width: width, isHeadline ? .bold : .plain)
        }
        if let requirement = explanation.requirement {
            lines += "\(requirement.id) \(stage.say(requirement.meaning))".lines(
                width: width, Style(foreground: .accent), .help)
        }
        return lines
    }
}

extension Stage {
    /// Of the last step.
    var explanations: [Explanation] { node.report?.explanations(in: world) ?? [] }
}

extension [Explanation] {
    /// The one sentence that matters most: a broken guarantee, else a violation, else the last decision.
    var headline: Explanation? {
        let lastDecision = last { $0.requirement?.isAside == false }
        let guarantee = first { $0.isViolation && $0.requirement == nil }
        return guarantee ?? first(where: \.isViolation) ?? lastDecision ?? last
    }
}
