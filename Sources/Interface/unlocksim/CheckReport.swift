import Explorer
import PD107
import Text
import Vocabulary
import Wire

/// What `check` tried, under which caps, and what it found.
struct CheckReport {
    let result: CheckResult
    let setup: RunSetup
    /// One for each counterexample, unless they could not be written.
    var files: [String] = []

    private static let cryptography: Phrase = .check(.cryptography)
    private static let omission: Phrase = .check(
        .omission(steps: Focus.leftOut.map { Translation.phrase($0.sentence) }.listed))

    func lines(in language: Language) -> [String] {
        func say(_ text: Phrase) -> String { text[language] }
        let world = JudgedWorld(setup: setup)
        var lines =
            [say(.check(.heading(profile: world.profileLabel, device: setup.model.label)))]
            + [world.departure].compactMap(\.self).map(say)
        lines += [Self.cryptography, Self.omission].flatMap { say($0).wrapped(to: 79) }
        for search in result.searches {
            lines += ["", say(ending(of: search).about(search.focus.name.rawValue))]
            let size = CheckText.size(
                states: search.states, capped: search.cappedStates, transitions: search.transitions, depth: search.depth
            )
            lines.append(say(.check(size)))
            let opening = search.focus.opening.map { Translation.phrase($0.sentence) }
            let details: [Phrase?] = [
                opening.isEmpty ? nil : .check(.after(steps: opening.listed)),
                search.focus.setup.promptsAllowRetries ? .check(.withRetries) : nil,
                .check(.steps(list: steps(of: search).listed)),
                .check(.caps(list: search.focus.caps.descriptions.joined(separator: ", "))),
            ]
            lines += details.compactMap(\.self).flatMap { say($0).wrapped(to: 76) }.map { "  " + $0 }
        }
        lines.append("")
        for property in Counterexample.Property.all {
            let meaning = say(property.meaning(under: setup.limits))
            lines.append("\(property.id.padded(to: 11)) \(say(status(of: property)).padded(to: 13)) \(meaning)")
        }
        for (index, counterexample) in result.counterexamples.enumerated() {
            lines += ["", say(.check(.violatedBy(id: counterexample.property.id)))]
            lines += counterexample.steps.map { "  " + say($0.phrase) }
            if index < files.count { lines.append(say(.check(.toWatch(file: files[index])))) }
        }
        return lines + [""] + say(conclusion).wrapped(to: 79)
    }

    var json: JSON {
        let searches = result.searches.map { search in
            JSON([
                "name": search.focus.name.rawValue, "complete": search.ending == .complete,
                "ending": ending(of: search).english, "states": search.states,
                "statesPastACap": search.cappedStates, "transitions": search.transitions, "depth": search.depth,
                "after": JSON.list(search.focus.opening.map(\.sentence)),
                "steps": JSON.list(steps(of: search).map(\.english)),
                "caps": JSON.list(search.focus.caps.descriptions.map(\.english)),
                "reached": JSON.list(search.reached.all.map(\.id)),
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
            "cryptography": Self.cryptography.english, "leftOut": Self.omission.english, "focuses": JSON.list(searches),
            "properties": JSON.list(
                Counterexample.Property.all.map { JSON(["id": $0.id, "status": status(of: $0).english]) }),
            "violations": JSON.list(violations),
            "conclusion": conclusion.english,
        ])
    }

    private func steps(of search: SearchResult) -> [Phrase] {
        search.focus.moves.map { move in
            Translation.phrase(move.action.sentence)
                + (move.condition.map { Phrase.check(.onlyWhile(condition: $0)) } ?? Phrase(""))
        }
    }

    private func status(of property: Counterexample.Property) -> Phrase {
        if result.counterexamples.contains(where: { $0.property == property }) { return .check(.violated) }
        if result.unjudged.contains(where: { .invariant($0) == property }) { return .check(.notJudged) }
        return result.unreached.contains { .invariant($0) == property } ? .check(.notReached) : .check(.noViolation)
    }

    private func ending(of search: SearchResult) -> Phrase {
        switch search.ending {
        case .complete: .check(.complete)
        case .depthLimit(let depth): .check(.depthLimit(depth: depth))
        case .stateLimit(let limit): .check(.stateLimit(states: limit))
        case .afterViolation: .check(.afterViolation)
        case .halted(.interrupt): .check(.interrupted)
        case .halted(.memory): .check(.outOfMemory)
        }
    }

    private var conclusion: Phrase {
        let complete = result.searches.filter { $0.ending == .complete }.map(\.focus.name.rawValue)
        let bounded = result.searches.filter { $0.ending != .complete }.map(\.focus.name.rawValue)
        var sentences: [Phrase] = []
        if case .memory(let limit) = result.halt {
            sentences.append(.check(.memoryLimit(mebibytes: limit)))
        }
        if result.halt != nil { sentences.append(.check(.isPartial)) }
        guard result.counterexamples.isEmpty else {
            let ids = result.counterexamples.map(\.property.id).joined(separator: ", ")
            return (sentences + [.check(.violations(ids: ids))]).joined(separator: " ")
        }
        if !complete.isEmpty {
            sentences.append(.check(.noneWithinCaps(focuses: complete.joined(separator: ", "))))
        }
        if !bounded.isEmpty {
            sentences.append(.check(.noneSoFar(focuses: bounded.joined(separator: ", "))))
        }
        if !result.unreached.isEmpty {
            sentences.append(.check(.neverArose(ids: result.unreached.map(\.id).joined(separator: ", "))))
        }
        return sentences.joined(separator: " ")
    }
}
