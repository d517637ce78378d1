import Explorer
import PD107
import Wire

/// What `check` tried, under which caps, and what it found.
struct CheckReport {
    let result: CheckResult
    let setup: RunSetup
    /// One for each counterexample, unless they could not be written.
    var files: [String] = []

    private static let cryptography: String =
        "The search runs the real engine with cheap stand-in cryptography. Counterexamples run with the real one."
    private static let omission: String =
        "Left out, since it takes a jailbreak: " + Focus.leftOut.map(\.sentence).joined(separator: "; ") + "."

    var lines: [String] {
        let world = JudgedWorld(setup: setup)
        var lines =
            ["Checking \(world.profileLabel.english) on \(setup.model.label.english)."]
            + [world.departure?.english].compactMap(\.self)
        lines += [Self.cryptography, Self.omission].flatMap { $0.wrapped(to: 79) }
        for search in result.searches {
            lines += ["", "\(search.focus.name.rawValue): \(ending(of: search))"]
            lines.append(
                "  \(search.states) states (\(search.cappedStates) past a cap), \(search.transitions) transitions, depth \(search.depth)"
            )
            let details = [
                search.focus.opening.isEmpty
                    ? nil : "After: " + search.focus.opening.map(\.sentence).joined(separator: "; "),
                search.focus.setup.promptsAllowRetries ? "With: prompts allow retries as on a real phone" : nil,
                "Steps: " + steps(of: search).joined(separator: "; "),
                "At most: " + search.focus.caps.descriptions.joined(separator: ", "),
            ]
            lines += details.compactMap(\.self).flatMap { $0.wrapped(to: 76) }.map { "  " + $0 }
        }
        lines.append("")
        for property in Counterexample.Property.all {
            lines.append(
                "\(property.id.padded(to: 11)) \(status(of: property).padded(to: 13)) \(property.meaning(under: setup.limits))"
            )
        }
        for (index, counterexample) in result.counterexamples.enumerated() {
            lines += ["", "\(counterexample.property.id) is violated by:"] + counterexample.steps.map { "  \($0)" }
            if index < files.count { lines.append("  To watch it: unlocksim play " + files[index]) }
        }
        return lines + [""] + conclusion.wrapped(to: 79)
    }

    var json: JSON {
        let searches = result.searches.map { search in
            JSON([
                "name": search.focus.name.rawValue, "complete": search.ending == .complete,
                "ending": ending(of: search), "states": search.states,
                "statesPastACap": search.cappedStates, "transitions": search.transitions, "depth": search.depth,
                "after": JSON.list(search.focus.opening.map(\.sentence)), "steps": JSON.list(steps(of: search)),
                "caps": JSON.list(search.focus.caps.descriptions), "reached": JSON.list(search.reached.all.map(\.id)),
            ])
        }
        let violations = result.counterexamples.enumerated().map { index, counterexample in
            JSON([
                "id": counterexample.property.id, "steps": JSON.list(counterexample.steps.map(\.description)),
                "file": files.dropFirst(index).first,
            ])
        }
        let world = JudgedWorld(setup: setup)
        return JSON([
            "device": setup.model.rawValue, "profile": world.profileLabel.english,
            "departure": world.departure?.english,
            "cryptography": Self.cryptography, "leftOut": Self.omission, "focuses": JSON.list(searches),
            "properties": JSON.list(Counterexample.Property.all.map { JSON(["id": $0.id, "status": status(of: $0)]) }),
            "violations": JSON.list(violations),
            "conclusion": conclusion,
        ])
    }

    private func steps(of search: SearchResult) -> [String] {
        search.focus.moves.map { $0.action.sentence + ($0.condition.map { " (while \($0))" } ?? "") }
    }

    private func status(of property: Counterexample.Property) -> String {
        if result.counterexamples.contains(where: { $0.property == property }) { return "VIOLATED" }
        if result.unjudged.contains(where: { .invariant($0) == property }) { return "not judged" }
        return result.unreached.contains { .invariant($0) == property } ? "not reached" : "no violation"
    }

    private func ending(of search: SearchResult) -> String {
        switch search.ending {
        case .complete: "complete"
        case .depthLimit(let depth): "bounded at depth \(depth)"
        case .stateLimit(let limit): "bounded at \(limit) states"
        case .afterViolation: "bounded, stopped after its violations"
        case .halted(.interrupt): "partial, interrupted"
        case .halted(.memory): "partial, at the memory limit"
        }
    }

    private var conclusion: String {
        let complete = result.searches.filter { $0.ending == .complete }.map(\.focus.name.rawValue)
        let bounded = result.searches.filter { $0.ending != .complete }.map(\.focus.name.rawValue)
        var sentences: [String] = []
        if case .memory(let limit) = result.halt {
            sentences.append("Stopped at the memory limit of \(limit) MiB. Raise --memory, or lower --depth.")
        }
        if result.halt != nil { sentences.append("This result is partial.") }
        guard result.counterexamples.isEmpty else {
            return (sentences + ["Violated: \(result.counterexamples.map(\.property.id).joined(separator: ", "))."])
                .joined(separator: " ")
        }
        if !complete.isEmpty {
            sentences.append(
                "No state that these focuses can reach within their caps has a violation: \(complete.joined(separator: ", "))."
            )
        }
        if !bounded.isEmpty {
            sentences.append(
                "None was found as far as these were searched, which says nothing of longer paths: \(bounded.joined(separator: ", "))."
            )
        }
        if !result.unreached.isEmpty {
            sentences.append(
                "Nothing is shown for \(result.unreached.map(\.id).joined(separator: ", ")), whose situation never arose."
            )
        }
        return sentences.joined(separator: " ")
    }
}
