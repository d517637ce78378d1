import Basics
import Scenarios

/// Things that must happen in order. One step may bring several of them, as a shortcut does.
struct Course: Sendable {
    typealias Test = @Sendable (Frame) -> Bool

    private struct Stage: Sendable {
        let isReached: Test
        /// Ends the course, if it comes first.
        let isSpoiled: Test
    }

    private var stages: [Stage]
    private var duration: ClosedRange<Milliseconds> = 0 ... .max

    static func at(_ first: @escaping Test) -> Course { Course(stages: [Stage(isReached: first) { _ in true }]) }

    func then(_ next: @escaping Test, unless isSpoiled: @escaping Test = { _ in false }) -> Course {
        var course = self
        course.stages.append(Stage(isReached: next, isSpoiled: isSpoiled))
        return course
    }

    /// On the true clock, from the first stage to the last.
    func lasting(_ range: ClosedRange<Milliseconds>) -> Course {
        var course = self
        course.duration = range
        return course
    }

    /// The frames at which it is complete.
    func ends(in frames: [Frame]) -> [Int] {
        // For each stage, when the newest course that waits for it began.
        var starts = [Milliseconds?](repeating: nil, count: stages.count)
        return frames.indices.filter { index in
            let frame = frames[index]
            var arriving: Milliseconds? = frame.time
            for (number, stage) in stages.enumerated() {
                guard let start = arriving ?? starts[number] else { continue }
                arriving = if stage.isReached(frame) { start } else { nil }
                starts[number] = arriving != nil || stage.isSpoiled(frame) ? nil : start
            }
            return arriving.map { duration.contains(frame.time - $0) } ?? false
        }
    }
}
