import Diagram
import PD107
import Scenarios
import Text

/// Both of PD-107's machines below both counters, and the edge that the user has picked in them.
struct StatesPane: Sendable {
    /// The rows that the counters, the legend and both charts take.
    static let fullHeight: Int = 31
    private static let roomyHeight: Int = 37
    /// With the lifecycle as a list.
    private static let leastChartHeight: Int = 23
    private static let greatestChartWidth: Int = 124

    /// Into `Transition.all`.
    var selection: Int?

    mutating func press(_ key: Keystroke) -> KeyResponse {
        switch key {
        case .left: selection = cycled(selection, by: -1, count: Transition.all.count)
        case .right: selection = cycled(selection, by: 1, count: Transition.all.count)
        case .escape: selection = nil
        case .enter: return selection.map { .command(.selectTransition($0)) } ?? .notTaken
        default: return .notTaken
        }
        return .taken
    }

    func lines(in area: Rect, of stage: Stage) -> [Line] {
        let marks = EdgeMarks(trail: stage.trail, selection: selection)
        let counters = stage.world.labeledCounters.map { [Run(stage.say($0), .bold)] }.flowing(in: area.width)
        let choice = selection.map { details(ofEdgeAt: $0, on: stage).flowing(in: area.width) }
        let legend = legendEntries(walked: marks.trail.walked.count, on: stage).flowing(in: area.width)
        guard area.width >= UnlockChart.leastWidth, area.height >= Self.leastChartHeight else {
            return counters + (choice ?? []) + lists(in: area, marks, on: stage) + legend
        }
        return counters + (choice ?? legend) + charts(in: area, marks, on: stage)
    }

    private func charts(in area: Rect, _ marks: EdgeMarks, on stage: Stage) -> [Line] {
        let width = min(area.width, Self.greatestChartWidth)
        let isRoomy = area.height >= Self.roomyHeight
        let gap: [Line] = isRoomy ? [[]] : []
        let unlock = UnlockChart(width: width, isRoomy: isRoomy, language: stage.language)
        let lines =
            gap + ChartPainter(unlock.chart(under: stage.world.settings), marks: marks, language: stage.language).lines
            + gap
        guard area.height >= Self.fullHeight else { return lines + lifecycleWays(width: width, marks, on: stage) }
        let lifecycle = LifecycleChart(width: width, language: stage.language).chart
        return lines + ChartPainter(lifecycle, marks: marks, language: stage.language).lines
    }

    private func lists(in area: Rect, _ marks: EdgeMarks, on stage: Stage) -> [Line] {
        let ways = WaysView(
            state: .app(stage.world.state), title: .appMachine, marks: marks, width: area.width,
            stage: stage)
        let rules = stage.world.settings.passwordRules.joined(separator: ", ")
        let sentence = Phrase.diagram(.passwordRules) + rules + Phrase(", ") + .diagram(.otherRules) + Phrase(".")
        let causes = stage.say(sentence).lines(width: area.width)
        // The password's many ways would push them out of view, just when they matter.
        let app = stage.world.state == .requirePassword ? causes + ways.lines : ways.lines + causes
        return app + lifecycleWays(width: area.width, marks, on: stage)
    }

    private func lifecycleWays(width: Int, _ marks: EdgeMarks, on stage: Stage) -> [Line] {
        WaysView(
            state: .biometric(stage.world.lifecycle), title: .biometricMachine, marks: marks, width: width,
            stage: stage
        ).lines
    }

    private func legendEntries(walked: Int, on stage: Stage) -> [Line] {
        let entries: [(Trail.Mark, DiagramText)] = [
            (.last, .lastWay), (.walked, .walked(count: walked, all: Transition.all.count)), (.unwalked, .notWalked),
        ]
        let samples = entries.map { mark, text -> Line in
            let stroke = EdgeMarks.Stroke(mark)
            return [Run(stroke.level + stroke.level + " ", stroke.style), Run(stage.say(.diagram(text)), .faint)]
        }
        return samples + [[Run(stage.say(.frame(.chooseEdge)), .faint)]]
    }

    private func details(ofEdgeAt index: Int, on stage: Stage) -> [Line] {
        let edge = Transition.all[index]
        let origin = edge.isInSpec ? "PD-107" : stage.say(.frame(.addedEdge))
        let button = Run(stage.say(.frame(.takeMeThere)), .key, .selectTransition(index))
        return [[Run("\(edge.name) (\(origin))", .selected)], [button, Run(stage.say(.frame(.orEnter)), .faint)]]
    }
}

extension Stage {
    fileprivate var trail: Trail {
        let recent = history.line[...history.depth].suffix(200).flatMap { history.nodes[$0].report?.transitions ?? [] }
        return Trail(in: world, recent: recent, walked: history.walked)
    }
}
