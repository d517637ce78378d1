import PD107
import Simulation
import Text
import Vocabulary

/// Every step that was ever taken, as a tree. Going back is replay from a kept earlier world.
package struct History: Sendable {
    /// An assertion of the user's. One that fails is a bug report.
    package struct Check: Sendable {
        package let text: String
        /// The one in which it looks for a text, if it does.
        let language: Language?
        package let holds: Bool
    }

    package struct Node: Sendable {
        package let parent: Int
        package let depth: Int
        package let report: StepReport?
        /// The step as it is shown and saved, which never holds a password's text.
        package let recorded: Step?
        /// Its lines in a saved run: the step, then assertions for what changed.
        let text: String
        package fileprivate(set) var checks: [Check] = []
        package fileprivate(set) var children: [Int] = []
        fileprivate var lastVisitedChild: Int?
    }

    /// A world is kept only this often, so that memory does not grow with every step.
    private static let checkpointInterval: Int = 16
    /// As deep as a story goes, one is also kept after each login, which takes longer than a frame to replay.
    private static let storyDepth: Int = 64

    package let setup: RunSetup
    package private(set) var nodes: [Node]
    /// The branch on show, from the root to its tip. It may reach past the cursor.
    package private(set) var line: [Int] = [0]
    package private(set) var cursor: Int = 0
    package private(set) var world: JudgedWorld
    /// On any branch.
    package private(set) var walked: Set<Transition> = []
    /// The first expectation of a resumed file that did not hold, with its place.
    package internal(set) var failedOnResuming: String?
    private var checkpoints: [Int: JudgedWorld]

    package init(setup: RunSetup, environment: Environment = Environment()) {
        self.setup = setup
        world = JudgedWorld(setup: setup, environment: environment)
        nodes = [Node(parent: 0, depth: 0, report: nil, recorded: nil, text: "")]
        checkpoints = [0: world]
    }

    package var depth: Int { nodes[cursor].depth }

    /// From the first step to the cursor.
    package var reports: [StepReport] { line[...depth].compactMap { nodes[$0].report } }

    package var tips: [Int] { nodes.indices.filter { nodes[$0].children.isEmpty } }

    /// Acting from the past starts a branch, and the old one stays.
    package mutating func apply(_ step: Step) throws(Refusal) {
        try advance(by: step)
        showCursorsBranch()
    }

    /// It throws, and stays where it is, if a step on the way cannot be replayed as it was taken.
    package mutating func jump(to target: Int) throws(Refusal) {
        guard nodes.indices.contains(target) else { return }
        try move(to: target)
        showCursorsBranch()
    }

    /// The root first.
    package func path(to node: Int) -> [Int] { ancestry(of: node).reversed() }

    /// The node first and the root last, found only as far as it is read.
    func ancestry(of node: Int) -> some Sequence<Int> { sequence(first: node) { $0 == 0 ? nil : nodes[$0].parent } }

    /// As a scenario with that setup would judge it here, and one language in which it comes out the same.
    package mutating func judge(_ assertion: Assertion, spokenAs speech: RunSetup) -> (
        mismatch: Assertion.Mismatch?, language: Language
    ) {
        if assertion.subject == .ledger { world.keepLedgerReview() }
        let past: [JudgedWorld]
        do { past = assertion.recoveryIsBroken == nil ? [] : try earlierWorlds() } catch {
            return (Assertion.Mismatch(expectation: .observation(.replays), observation: error.phrase), speech.language)
        }
        let outcomes = speech.readingLanguages.map { language in
            var spoken = world.speaking(language)
            return (mismatch: assertion.judge(&spoken, after: past), language: language)
        }
        // A text that is looked for must be in one language, and a text that must not be there in neither.
        return outcomes.first { ($0.mismatch != nil) == (assertion.subject == .absence) } ?? outcomes[0]
    }

    private func earlierWorlds() throws(Refusal) -> [JudgedWorld] {
        guard world.forking != .never, var earlier = checkpoints[0] else { return [] }
        var worlds: [JudgedWorld] = []
        for report in path(to: cursor).compactMap({ nodes[$0].report }) {
            worlds.append(earlier.forked)
            try earlier.replay(report)
        }
        return worlds
    }

    /// Adds an assertion that was judged here to the saved run. False if it may hold a password, which is never stored.
    @discardableResult
    package mutating func keep(assertion text: String, language: Language, holds: Bool) -> Bool {
        let isQuoting = Sentence(text).tokens.contains { if case .quoted = $0 { true } else { false } }
        let secrets = [
            world.simulation.password(.correct), world.simulation.password(.old), "enters the password",
            "on the web to", "types",
        ]
        .compactMap(\.self)
        guard !isQuoting || !secrets.contains(where: { text.lowercased().contains($0.lowercased()) }) else {
            return false
        }
        let check = Check(text: text, language: isQuoting ? language : nil, holds: holds)
        let isKnown = nodes[cursor].checks.contains { $0.text == text && $0.language == check.language }
        if !isKnown, !nodes[cursor].isObserved(text) { nodes[cursor].checks.append(check) }
        return true
    }

    /// A scenario's step that could not be taken, as the check that fails in its place.
    package mutating func keep(refused step: Step, language: Language) {
        let sentence = Sentence.quote(world.withoutPasswordText(step).recorded.description)
        keep(assertion: sentence + " is possible", language: language, holds: false)
    }

    package mutating func dropFailing(assertion text: String) {
        nodes[cursor].checks.removeAll { !$0.holds && $0.text == text }
    }

    /// As `apply`, but `line` is left behind.
    mutating func advance(by typed: Step) throws(Refusal) {
        let (step, recorded) = world.withoutPasswordText(typed)
        if let known = nodes[cursor].children.first(where: { nodes[$0].report?.step == step }) {
            return try move(to: known)
        }
        let before = world.observations
        let report = try world.perform(step)
        let seen = world.observations.filter { !before.contains($0) }
        let node = Node(
            parent: cursor, depth: depth + 1, report: report, recorded: recorded,
            text: "    When \(recorded)\n" + seen.featureLines(under: "Then").map { $0 + "\n" }.joined())
        let isSlowToReplay = report.createdSession && node.depth <= Self.storyDepth
        if node.depth.isMultiple(of: Self.checkpointInterval) || isSlowToReplay {
            checkpoints[nodes.count] = world.forked
        }
        nodes[cursor].children.append(nodes.count)
        nodes[cursor].lastVisitedChild = nodes.count
        cursor = nodes.count
        nodes.append(node)
        walked.formUnion(report.transitions)
    }

    /// As `jump`, but `line` is left behind.
    mutating func move(to target: Int) throws(Refusal) {
        var replay: [Int] = []
        var start = target
        while start != cursor, checkpoints[start] == nil {
            replay.append(start)
            start = nodes[start].parent
        }
        var replayed = start == cursor ? world : checkpoints[start, default: world]
        for report in replay.reversed().compactMap({ nodes[$0].report }) { try replayed.replay(report) }
        try replayed.simulation.revive()
        world = replayed
        cursor = target
    }

    /// Replaces only the part of `line` that differs.
    mutating func showCursorsBranch() {
        var added: [Int] = []
        var shared = cursor
        while line.dropFirst(nodes[shared].depth).first != shared {
            added.append(shared)
            nodes[nodes[shared].parent].lastVisitedChild = shared
            shared = nodes[shared].parent
        }
        guard !added.isEmpty else { return }
        line.replaceSubrange((nodes[shared].depth + 1)..., with: added.reversed())
        while let next = nodes[line[line.count - 1]].lastVisitedChild { line.append(next) }
    }
}

extension History.Node {
    /// Whether its own lines assert this already. The first of them is the step.
    fileprivate func isObserved(_ assertion: String) -> Bool {
        text.contains("    Then \(assertion)\n") || text.contains("    And \(assertion)\n")
    }
}
