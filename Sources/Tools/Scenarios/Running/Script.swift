import Gherkin
import Judging
import Simulation
import Text

/// A scenario, with its sentences read as steps and checks.
package struct Script: Sendable {
    /// One step or check. A written sentence that stands for several has a line for each.
    package struct Line: Sendable {
        package let source: PickleStep
        package let meaning: Meaning
        /// The next line comes from the same sentence.
        package let goesOn: Bool
        /// No sentence says it.
        package var isImplied: Bool = false

        package var step: Step? { meaning.instruction.step }
        package var assertion: Assertion? { meaning.instruction.assertion }
        /// One of the scenario's own, and not one that only makes sure of an action.
        package var isCheck: Bool { assertion != nil && !meaning.isGuard }
        /// What is checked under Given only makes sure of the start.
        package var checksOutcome: Bool { isCheck && source.role != .context }
        package var text: String { source.keyword + source.text }
        /// In the vocabulary's words, which mean the same with no team's words at hand.
        package var phrase: Phrase {
            let phrase = meaning.instruction.phrase
            guard meaning.readFrom == nil else { return phrase }
            return Phrase("\(source.text)", "\(phrase)")
        }

        package var sentence: String { phrase.english }

        /// What it was read as, unless that is what was written. English leaves a French line's reading in French.
        package func otherWords(in language: Language) -> String? {
            guard meaning.readFrom != nil else { return nil }
            let reading = meaning.reading(of: source.text)[language]
            if reading == source.text { return nil }
            return reading
        }

        /// A line at the same place that no sentence says.
        package func implying(_ action: Action) -> Line {
            Line(source: source, meaning: Meaning(.step(Step(action))), goesOn: true, isImplied: true)
        }

        /// What a comment above it asks a person to check, which the simulator cannot judge.
        package var leftToPerson: Phrase? {
            guard !goesOn, !source.comments.isEmpty else { return nil }
            return source.comments.text(after: Phrase("by hand", "à la main"))
        }

        /// What to write for a check under When or * that was perhaps meant to bring its state about.
        package var deed: Step? {
            guard source.role != .outcome, !meaning.isGuard else { return nil }
            return assertion?.deed.map { Step($0) }
        }

        var isActionUnderThen: Bool { step != nil && !isImplied && source.role == .outcome }

        /// Why it may check less than its writer thinks.
        package var warning: Phrase? {
            if isActionUnderThen { return .result(.actionUnderThen) }
            guard !goesOn else { return nil }
            return source.placeholders.first.map {
                Phrase.result(.plainPlaceholder(name: String($0.prefix(60))))
            }
        }
    }

    package let file: String
    package let pickle: Pickle
    package let lines: [Line]
    /// The one that it was read with.
    let vocabulary: Vocabulary
    /// What was not understood. With any, it does not run.
    package var problems: [GherkinError] = []
    var secretsOfFile: Mask = Mask()

    package var name: String { pickle.name }
    package var location: String { "\(file):\(pickle.line)" }
    package var leavesCheckToPerson: Bool { lines.contains { $0.leftToPerson != nil } }
    package var steps: [Step] { lines.compactMap(\.step) }

    /// One under Given or in the background only makes sure of the start, so it does not count for what follows.
    package var hasCheck: Bool {
        let isOwnCheck: (Line) -> Bool = { $0.isCheck && !$0.source.isOfBackground }
        // From the end, where most scenarios have one.
        if lines.reversed().contains(where: { isOwnCheck($0) && !$0.source.isUnderGiven }) { return true }
        guard lines.allSatisfy({ $0.source.role == .context }) else { return false }
        return lines.reversed().prefix { $0.step == nil }.contains(where: isOwnCheck)
    }

    /// Why it cannot pass, however its steps go.
    package var gap: Phrase? {
        guard let last = lines.last else { return Phrase.result(.isEmpty).at(location) }
        if last.isActionUnderThen { return placed(.result(.endsWithAction), at: last) }
        if hasCheck || leavesCheckToPerson { return nil }
        return Phrase.result(.assertsNothing).at(location)
    }

    /// A warning for each situation that a later Given takes back by opening the vault. It reads as if both held.
    var undoneGivens: [Phrase] {
        let givens = lines.indices.prefix { lines[$0].source.role == .context }
        let undone = givens.dropLast().filter {
            lines[$0].step?.action.closesVault == true && lines[$0 + 1].step?.action.opensVaultOnItsWay == true
        }
        return undone.map { lines[$0] }.map {
            placed(.result(.undoneGiven), at: $0)
        }
    }

    /// A remark on one of its lines, after the line's place and text.
    func placed(_ remark: Phrase, at line: Line) -> Phrase { remark.about(line.text).at("\(file):\(line.source.line)") }

    /// The lines that are not for the app on the phone, each with its place and the reason.
    package func misfits(for design: any AppDesign) -> [Phrase] {
        let conflicts = vocabulary.terms.conflicts(setupChanges, design.changes)
        return lines.compactMap { line in
            if case .setUp(.setting(let key, _)) = line.step?.action, design.settings != nil,
                let conflict = conflicts.first(where: { $0.key == key })
            {
                return placed(conflict.reason, at: line)
            }
            let misfit = line.step.flatMap { design.misfit(of: $0.action) } ?? line.assertion?.misfit(for: design)
            return misfit.map { placed($0.phrase, at: line) }
        }
    }

    package func with(_ lines: [Line]) -> Script {
        Script(file: file, pickle: pickle, lines: lines, vocabulary: vocabulary)
    }
}

extension Action {
    fileprivate var closesVault: Bool {
        guard case .errand(.bringAbout(let situation)) = self else { return false }
        return [.appLocked, .inBackground, .promptShown, .passwordForm].contains(situation)
    }

    fileprivate var opensVaultOnItsWay: Bool {
        self == .shortcut(.setUpBiometrics) || self == .errand(.bringAbout(.biometricsOff))
    }
}
