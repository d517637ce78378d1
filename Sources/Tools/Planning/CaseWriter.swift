import AppInterface
import Basics
import Judging
import Phone
import Scenarios
import Simulation
import Stories
import Text
import Wire

/// Turns one scenario into a manual case.
struct CaseWriter {
    /// One action, with the checks that follow it.
    private struct Beat {
        let line: Script.Line
        let step: Step
        /// Among the script's steps, from 1.
        let number: Int
        var checks: [Script.Line] = []
    }

    private static let longestWait: Milliseconds = .days(31)

    private let script: Script
    private let language: Language
    private let rehearsal: Rehearsal
    private var beats: [Beat] = []
    /// The steps, and the checks that can be seen where they stand.
    private var visibleLines: [Script.Line] = []

    /// In the scripts' order.
    static func cases(of scripts: [Script], under defaults: RunSetup, in language: Language) -> [ManualCase] {
        let screens = screenLanguages(for: scripts, under: defaults, in: language)
        var cases: [(index: Int, written: ManualCase)] = []
        for shown in screens.uniqued {
            let indices = scripts.indices.filter { screens[$0] == shown }
            let alike = Self.cases(
                of: indices.map { scripts[$0] }, on: defaults.applying([.screens(shown)]), in: language)
            cases += zip(indices, alike).map { ($0, $1) }
        }
        return cases.sorted { $0.index < $1.index }.map(\.written)
    }

    private static func cases(of scripts: [Script], on setup: RunSetup, in language: Language) -> [ManualCase] {
        let rehearsals = Rehearsal.all(of: scripts, under: setup)
        let writers = Array(scripts.indices).map(onThreads: .max) {
            CaseWriter(of: scripts[$0], rehearsal: rehearsals[$0], in: language)
        }
        let runner = Runner(setup: setup)
        let visible = writers.map { $0.script.with($0.visibleLines) }
        let withRealPrompts = runner.run(visible.map(\.withRealPrompts)).map(\.passesForTester)
        var atHandsPace = rehearsals.map(\.everyCheckHoldsAtHandsPace)
        let hidingChecks = scripts.indices.filter { visible[$0].lines.count < scripts[$0].lines.count }
        for (index, result) in zip(hidingChecks, runner.run(hidingChecks.map { visible[$0].atHandsPace })) {
            atHandsPace[index] = result.passesForTester
        }
        return Array(writers.indices).map(onThreads: .max) { [atHandsPace] index in
            writers[index].written(holdsAtHandsPace: atHandsPace[index], holdsWithRealPrompts: withRealPrompts[index])
        }
    }

    private init(of script: Script, rehearsal: Rehearsal, in language: Language) {
        self.script = script
        self.language = language
        self.rehearsal = rehearsal
        var number = 0
        for line in script.lines {
            if let step = line.step {
                number += 1
                visibleLines.append(line)
                if !beats.isEmpty || !step.action.isSetup { beats.append(Beat(line: line, step: step, number: number)) }
            } else if let last = beats.indices.last {
                if !sights(of: line, after: beats[last]).isEmpty { visibleLines.append(line) }
                beats[last].checks.append(line)
            }
        }
    }

    private func written(holdsAtHandsPace: Bool, holdsWithRealPrompts: Bool) -> ManualCase {
        var result = ManualCase(script: script, title: Story(script).title[language])
        // A case needs a step, so the last of its givens is one if a check follows it.
        let given = beats.dropLast().prefix { beat in
            beat.line.source.role == .context && beat.checks.allSatisfy { $0.source.role == .context }
                && ([beat.line] + beat.checks).allSatisfy { $0.leftToPerson == nil }
        }
        let asked = script.lines.prefix { $0.step?.action.isSetup ?? true }.compactMap { $0.leftToPerson?[language] }
        let habits = rehearsal.setup.habits.map { Step(.setUp($0)).instruction[language] }
        let pin = [say(.choosePIN)].only(if: rehearsal.setup.design.settings?["fallback"]?.value == "pin")
        result.preconditions = equipment.map(say) + pin + habits + asked + given.map(instruction)
        result.rows = beats.dropFirst(given.count).map {
            ManualCase.Row(action: instruction($0), expected: expected($0))
        }
        result.obstacle = obstacle(holdsAtHandsPace: holdsAtHandsPace).map(say)
        result.notes = notes(holdsWithRealPrompts: holdsWithRealPrompts).map(say)
        result.failsInSimulator = rehearsal.result.verdict == .failed
        return result
    }

    /// The phone speaks the plan's language, unless the scenario quotes English screens.
    private static func screenLanguages(for scripts: [Script], under defaults: RunSetup, in language: Language)
        -> [Language]
    {
        var screens = Array(repeating: language, count: scripts.count)
        guard language != .english else { return screens }
        var english = defaults
        english.speak(.english)
        let quoting = scripts.indices.filter { scripts[$0].lines.contains(where: \.quotesScreen) }
        for (index, result) in zip(quoting, Runner(setup: english).run(quoting.map { scripts[$0] }))
        where result.ranThrough {
            screens[index] = .english
        }
        return screens
    }

    private var equipment: [PlanText] {
        let setup = rehearsal.setup
        var needs: [PlanText] = [.phone(model: setup.model.label)]
        if setup.model != .noSensor { needs.append(.sensorIsReady) }
        if setup.language != language { needs.append(.phoneSpeaks(setup.language)) }
        if setup.hasTheftProtection { needs.append(.theftProtection) }
        if setup.autoLock == nil, beats.contains(where: { rehearsal.timeTaken(byStep: $0.number) >= .seconds(30) }) {
            needs.append(.noAutoLock)
        }
        if setup.design.isOwnBaseline, setup.design.settings != nil {
            needs.append(.ownBuild(design: setup.design.name))
        } else if let settings = setup.design.settings {
            if settings.profile != setup.design.baseline.settings?.profile {
                needs.append(.build(profile: settings.profile.name))
            }
            needs += settings.changed.map {
                .setting(key: $0.setting.key, label: $0.setting.label, value: $0.setting.shown($0.value))
            }
        }
        needs.append(.appIsNew)
        if script.lines.contains(where: { $0.quotesScreen || $0.quotesPassword }) {
            let owner = DemoAccount.owner
            let titles =
                setup.design.program.ownContents?.map(\.title)
                ?? owner.notes.map { NoteText.translate($0.title, into: setup.language) }
            let notes = titles.joined(separator: ", ")
            needs.append(.demoData(password: owner.firstPassword, passcode: Phone.usualPasscode, notes: notes))
        }
        if setup.hasTwoFactor { needs.append(.twoFactor) }
        if beats.contains(where: { $0.step.subject ?? .owner != .owner }) { needs.append(.otherPeople) }
        return needs
    }

    private func obstacle(holdsAtHandsPace: Bool) -> PlanText? {
        guard !script.lines.isEmpty else { return .isEmpty }
        guard !beats.isEmpty else { return .nothingToDo }
        if let first = beats.lazy.compactMap({ $0.step.obstacle(in: language) }).first { return first }
        if let beat = beats.first(where: { $0.number >= rehearsal.impossibleStep ?? .max }) {
            return .impossible(line: beat.line.source.line)
        }
        let time = beats.map { rehearsal.timeTaken(byStep: $0.number) }.reduce(0, +)
        guard time <= Self.longestWait else { return .tooLong(days: time / .days(1)) }
        let hidesEveryOutcome =
            script.lines.contains(where: \.checksOutcome) && !visibleLines.contains(where: \.checksOutcome)
        if hidesEveryOutcome, !script.leavesCheckToPerson {
            return .nothingToSee
        }
        guard rehearsal.result.ranThrough && !holdsAtHandsPace else { return nil }
        return .tooFine
    }

    private func notes(holdsWithRealPrompts: Bool) -> [PlanText] {
        var notes: [PlanText] = []
        if let failed = rehearsal.result.failure?.index {
            notes.append(.failsInSimulator(line: script.lines[failed].source.line))
        } else if !holdsWithRealPrompts {
            notes.append(.realPromptsDiffer)
        }
        let hiddenCount = script.lines.count { !$0.meaning.isGuard } - visibleLines.count { !$0.meaning.isGuard }
        return notes + (hiddenCount > 0 ? [.hiddenChecks(count: hiddenCount)] : [])
    }

    private func instruction(_ beat: Beat) -> String {
        let request = rehearsal.frame(after: beat.number - 1)?.passcodeRequest
        return (beat.step.obstacle(in: language) ?? beat.step.instruction(at: request)).map(say)
            ?? beat.step.instruction(timeTaken: rehearsal.timeTaken(byStep: beat.number))[language]
    }

    private func expected(_ beat: Beat) -> [String] {
        let glance = rehearsal.glance(after: beat.number)
        let checks = beat.checks.compactMap(\.sight)
        // What takes more steps to see comes after what is on screen now.
        var seen = (checks.filter { !$0.takesSteps } + checks.filter(\.takesSteps)).flatMap(glance.sights).map(\.phrase)
            .uniqued
        if seen.isEmpty { seen = glance.description.map(\.phrase) }
        let asked = ([beat.line] + beat.checks).compactMap(\.leftToPerson)
        return (seen + asked).map { $0[language] }
    }

    private func sights(of check: Script.Line, after beat: Beat) -> [SightText] {
        check.sight.map(rehearsal.glance(after: beat.number).sights) ?? []
    }

    private func say(_ text: PlanText) -> String { Phrase.plan(text)[language] }
}

extension Script.Line {
    fileprivate var sight: Sight? {
        guard let assertion, assertion.isOfThePresent, !meaning.isGuard else { return nil }
        return assertion.sight
    }

    fileprivate var quotesPassword: Bool { if case .enterPassword(.text) = step?.action { true } else { false } }

    fileprivate var quotesScreen: Bool {
        switch step?.action {
        case .tapLabel, .type, .settings: true
        case nil: if case .text = sight { true } else { false }
        default: false
        }
    }
}

extension Sight {
    fileprivate var takesSteps: Bool {
        switch self {
        case .biometricSwitch, .byTrying: true
        default: false
        }
    }
}
