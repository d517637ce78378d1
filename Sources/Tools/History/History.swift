import AppInterface
import Judging
import Scenarios
import Sentences
import Simulation
import Text

/// Every step that was ever taken, as a tree. Going back is replay from a kept earlier world.
package struct History: Sendable {
    /// An assertion of the user's. One that fails is a bug report, unless it is outdated.
    package struct Check: Sendable {
        package let written: WrittenCheck
        /// The one in which it looks for a text, if it does.
        let language: Language?
        package let holds: Bool
        /// It held when the run was saved.
        package let isOutdated: Bool
    }

    package struct Node: Sendable {
        package let parent: Int
        package let depth: Int
        /// Nil at the root, and for a saved step that is no longer possible.
        package let report: StepReport?
        /// The step as it is shown and saved, which never holds a password's text.
        package let recorded: Step?
        /// What its step changed.
        let observed: [Sentence]
        /// Its lines in a saved run, which is written whole after every step.
        let text: Phrase
        package fileprivate(set) var checks: [Check] = []
        package fileprivate(set) var children: [Int] = []
        fileprivate var lastVisitedChild: Int?

        fileprivate init(parent: Int, depth: Int, report: StepReport?, recorded: Step?, observed: [Sentence] = []) {
            self.parent = parent
            self.depth = depth
            self.report = report
            self.recorded = recorded
            self.observed = observed
            let step = [recorded?.phrase].compactMap(\.self)
            text = RunWriter.lines(step, under: .when) + RunWriter.lines(observed.map(\.phrase), under: .then)
        }

        fileprivate var hasCheck: Bool { !checks.isEmpty || !observed.isEmpty }
        package var isSkipped: Bool { recorded != nil && report == nil }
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
    /// About the first line of a resumed file that did not go as it says.
    package internal(set) var remarkOnResuming: Phrase?
    private var checkpoints: [Int: JudgedWorld]

    package init(setup: RunSetup, environment: Environment? = nil) {
        self.setup = setup
        world = JudgedWorld(setup: setup, environment: environment)
        nodes = [Node(parent: 0, depth: 0, report: nil, recorded: nil)]
        checkpoints = [0: world]
    }

    /// What is so before the first step. A scenario with no check does not pass.
    var firstObservation: [Sentence] { Array(checkpoints[0]?.observations.prefix(1) ?? []) }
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
    ///
    /// Without a `window`, it has the one that it will have in the saved run.
    package mutating func judge(_ assertion: Assertion, spokenAs speech: RunSetup, window: Int? = nil) -> (
        mismatch: Assertion.Mismatch?, language: Language
    ) {
        if assertion.claim.topic == .ledger { world.keepLedgerReview() }
        let outcomes = speech.readingLanguages.map { language in
            (mismatch: mismatch(of: assertion, in: language, window: window), language: language)
        }
        // A text that is looked for must be in one language, and a text that must not be there in neither.
        let looksForAbsence = assertion.claim.isDenial != assertion.qualifiers.contains(.atNoPoint)
        return outcomes.first { ($0.mismatch != nil) == looksForAbsence } ?? outcomes[0]
    }

    private func mismatch(of assertion: Assertion, in language: Language, window: Int?) -> Assertion.Mismatch? {
        var spoken = world.speaking(language)
        do {
            return assertion.judge(&spoken, with: try watch(of: assertion, in: language, window: window))
        } catch {
            return .unjudged(Phrase("a run that replays", "un parcours qui peut être rejoué"), because: error.phrase)
        }
    }

    /// No world of the past is kept, so the steps that it looks back over are taken again.
    private func watch(of assertion: Assertion, in language: Language, window: Int?) throws(Refusal) -> Watch? {
        let steps = path(to: cursor).filter { nodes[$0].report?.step.action.isSetup == false }
        guard var watch = Watch(of: assertion, after: steps.count, window: window ?? stepsSinceLastCheck) else {
            return nil
        }
        guard let first = steps.indices.first(where: { watch.needs(step: $0 + 1) }) else { return watch }
        guard world.forking != .never else { throw Refusal(appFailure: ResumeText.cannotRewind) }
        var earlier = try world(at: nodes[steps[first]].parent).forked
        for index in steps.indices[first...] {
            guard let report = nodes[steps[index]].report else { continue }
            let isNeeded = watch.needs(step: index + 1)
            var moments = try earlier.replay(report, keepingMoments: isNeeded).moments
            for place in moments.indices { moments[place].world.speak(language) }
            watch.see(moments, ofStep: index + 1)
        }
        return watch
    }

    private var stepsSinceLastCheck: Int {
        guard cursor != 0 else { return 0 }
        let unchecked = ancestry(of: cursor).dropFirst().prefix { $0 != 0 && !nodes[$0].hasCheck }
        return 1 + unchecked.count { nodes[$0].report?.step.action.isSetup == false }
    }

    /// Adds an assertion that was judged here to the saved run. False if it may hold a password, which is never stored.
    @discardableResult
    package mutating func keep(_ written: WrittenCheck, language: Language, holds: Bool, isOutdated: Bool = false)
        -> Bool
    {
        let isQuoting = written.sentence.isQuoting
        let passwords = [PasswordChoice.correct, .old].compactMap { world.simulation.password($0)?.lowercased() }
        let quotesPassword = written.sentence.values.contains {
            passwords.contains(where: $0.english.lowercased().contains)
        }
        guard written.typedText == nil, !(isQuoting && quotesPassword) else { return false }
        let check = Check(written: written, language: isQuoting ? language : nil, holds: holds, isOutdated: isOutdated)
        let isKnown = nodes[cursor].checks.contains { $0.written == written && $0.language == check.language }
        let isObserved = written.qualifiers.isEmpty && nodes[cursor].observed.contains(written.sentence)
        if !isKnown, !isObserved { nodes[cursor].checks.append(check) }
        return true
    }

    /// A scenario's step that could not be taken, as the check that fails in its place.
    package mutating func keep(refused step: Step, language: Language) {
        keep(
            WrittenCheck(that: world.withoutPasswordText(step).recorded, isPossible: true), language: language,
            holds: false)
    }

    package mutating func dropFailing(_ check: WrittenCheck) {
        nodes[cursor].checks.removeAll { !$0.holds && $0.written == check }
    }

    /// Judges that line of a script, with the script's own window. One that fails is kept, and so is any if `keepsAll`.
    package mutating func judge(lineAt index: Int, of script: Script, spokenAs speech: RunSetup, keepsAll: Bool)
        -> Assertion.Mismatch?
    {
        guard let assertion = script.lines[index].assertion else { return nil }
        let window = assertion.hasWindow ? script.window(at: index) : nil
        let (mismatch, language) = judge(assertion, spokenAs: speech, window: window)
        if keepsAll || mismatch != nil {
            let isAsSaved = window == nil || window == stepsSinceLastCheck
            let standalone = isAsSaved ? nil : script.standaloneCheck(at: index)
            let isOutdated = mismatch != nil && script.wasSoWhenSaved(lineAt: index)
            keep(standalone ?? assertion.written, language: language, holds: mismatch == nil, isOutdated: isOutdated)
        }
        return mismatch
    }

    /// As `apply`, but `line` is left behind.
    mutating func advance(by typed: Step) throws(Refusal) {
        let (step, recorded) = world.withoutPasswordText(typed)
        if let known = nodes[cursor].children.first(where: { nodes[$0].report?.step == step }) {
            return try move(to: known)
        }
        let before = world.observations
        let report = try world.perform(step)
        var seen = world.observations.filter { !before.contains($0) }
        // A scenario with no check does not pass.
        if cursor == 0, seen.isEmpty { seen = Array(world.observations.prefix(1)) }
        let node = Node(parent: cursor, depth: depth + 1, report: report, recorded: recorded, observed: seen)
        let isSlowToReplay = report.createdSession && node.depth <= Self.storyDepth
        if node.depth.isMultiple(of: Self.checkpointInterval) || isSlowToReplay {
            checkpoints[nodes.count] = world.forked
        }
        enter(node)
        walked.formUnion(report.transitions)
    }

    /// Keeps a saved step that is no longer possible in its place. It has no effect.
    mutating func skip(_ step: Step) {
        let recorded = world.withoutPasswordText(step).recorded
        if let known = nodes[cursor].children.first(where: { nodes[$0].isSkipped && nodes[$0].recorded == recorded }) {
            cursor = known
        } else {
            enter(Node(parent: cursor, depth: depth + 1, report: nil, recorded: recorded))
        }
    }

    private mutating func enter(_ node: Node) {
        nodes[cursor].children.append(nodes.count)
        nodes[cursor].lastVisitedChild = nodes.count
        cursor = nodes.count
        nodes.append(node)
    }

    /// As `jump`, but `line` is left behind.
    mutating func move(to target: Int) throws(Refusal) {
        var replayed = try world(at: target)
        try replayed.simulation.revive()
        world = replayed
        cursor = target
    }

    /// Replayed from the nearest earlier world that is at hand.
    private func world(at target: Int) throws(Refusal) -> JudgedWorld {
        var replay: [Int] = []
        var start = target
        while start != cursor, checkpoints[start] == nil {
            replay.append(start)
            start = nodes[start].parent
        }
        var replayed = if start == cursor { world } else { checkpoints[start, default: world] }
        for report in replay.reversed().compactMap({ nodes[$0].report }) { try replayed.replay(report) }
        return replayed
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
