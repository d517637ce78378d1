import Judging

/// Which steps a check looks back over. Those that only set up are never counted.
extension Script {
    /// One for each check that looks back, by its line.
    var watches: [Int: Watch] {
        var watches: [Int: Watch] = [:]
        var stepCount = 0
        for (index, line) in lines.enumerated() {
            if line.isCountedStep { stepCount += 1 }
            guard let assertion = line.assertion else { continue }
            watches[index] = Watch(of: assertion, after: stepCount, window: window(at: index))
        }
        return watches
    }

    /// The steps since the previous check, or since the Given steps ended. Checks that stand together share them.
    package func window(at index: Int) -> Int {
        guard let last = lines[..<index].lastIndex(where: \.isCountedStep) else { return 0 }
        let lastSentence = sentence(endingAt: last)
        let count = lines[windowStart(endingAt: last)..<index].count(where: \.isCountedStep)
        guard count == 0, lines[index].assertion?.tellsOfChange == true else { return count }
        return lines[lastSentence].count(where: \.isCountedStep)
    }

    /// That line's check, such that it means the same among other checks and keywords. Nil if it does so as it stands.
    package func standaloneCheck(at index: Int) -> WrittenCheck? {
        guard let assertion = lines[index].assertion, assertion.hasWindow, assertion.statedWindow == nil else {
            return nil
        }
        return assertion.qualified(by: [.window(steps: window(at: index))]).written
    }

    /// With no When, the window is whatever the Given steps do after the last state of the app that they name.
    private func windowStart(endingAt last: Int) -> Int {
        let isAllGiven = lines[last].source.role == .context
        var start = last + 1
        while start > 0 {
            let earlier = sentence(endingAt: start - 1)
            let hasCheck = lines[earlier].contains(where: \.isCheck)
            if hasCheck, !earlier.contains(last) { break }
            if lines[start - 1].source.role == .context {
                let lastStep = lines[earlier].last { $0.step != nil }?.step
                if !isAllGiven || lastStep?.action.isStateOfApp == true { break }
            }
            start = earlier.lowerBound
        }
        return start
    }

    private func sentence(endingAt end: Int) -> ClosedRange<Int> {
        (lines[..<end].lastIndex { !$0.goesOn }.map { $0 + 1 } ?? 0)...end
    }
}

extension Script.Line {
    package var isCountedStep: Bool { step?.action.isSetup == false }
}
