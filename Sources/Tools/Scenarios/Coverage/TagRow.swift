/// One of a team's own ids, such as `@JIRA-1234`, with the scenarios that carry it.
///
/// What the id demands is unknown here, so the row says only how those scenarios went.
package struct TagRow: Sendable {
    package enum Status: Sendable {
        /// Every one passes, and checks something.
        case passing
        case failing
        /// None fails, but one is empty, asserts nothing or leaves a check to a person.
        case unchecked
    }

    /// Without its @.
    package let id: String
    package let results: [ScenarioResult]

    package var status: Status {
        if results.contains(where: { $0.verdict == .failed }) { return .failing }
        return results.allSatisfy(\.isWhollyChecked) ? .passing : .unchecked
    }

    /// A tag is an id if it holds a digit, as `@smoke` does not. `known` have rows already.
    static func rows(of results: [ScenarioResult], besides known: [String]) -> [TagRow] {
        var tagged: [String: [ScenarioResult]] = [:]
        for result in results {
            for tag in result.script.pickle.tags.uniqued where tag.contains(where: \.isNumber) {
                tagged[String(tag.dropFirst()), default: []].append(result)
            }
        }
        for id in known { tagged[id] = nil }
        // The shorter of two like ids has the lower number.
        func order(_ id: String) -> (Substring, Int, String) { (id.prefix { !$0.isNumber }, id.count, id) }
        return tagged.map(TagRow.init).sorted { order($0.id) < order($1.id) }
    }
}

extension ScenarioResult {
    fileprivate var isWhollyChecked: Bool { passed && script.assertsAnything && !script.leavesCheckToPerson }
}
