import Cryptography
import UnlockCore
import VaultApp

/// A saved run is a `.feature` file, with one scenario for each branch and the current one first.
extension History {
    package func feature(language: Language) -> String {
        var setup = setup
        setup.speak(language)
        let header = setup.steps.featureLines(under: "Given").map { $0 + "\n" }.joined()
        var text = "Feature: A recorded run\n"
        for (number, tip) in branchEnds.enumerated() {
            text += "\n  Scenario: \(number == 0 ? "The current branch" : "Branch \(number + 1)")\n" + header
            for node in path(to: tip) { text += nodes[node].text }
            if tip == 0 { text += "    Then the app state is LOCKED\n" }
        }
        return text
    }

    /// The branch that redo would follow comes last, since after resuming it follows the one visited last.
    package var branchEnds: [Int] {
        [cursor] + tips.filter { $0 != line.last } + line.suffix(1).filter { $0 != cursor }
    }

    /// Rebuilds every branch, and stands at the end of the first. The setup is the first scenario's.
    package init(resuming scripts: [Script], setup defaults: WorldSetup, workshop: Workshop = Workshop())
        throws(ScriptErrors)
    {
        self.init(setup: scripts.first?.setup(over: defaults) ?? defaults, workshop: workshop)
        var end: Int?
        for script in scripts {
            var branchSetup = script.setup(over: defaults)
            var language = branchSetup.language
            var firstSetup = setup
            firstSetup.speak(language)
            branchSetup.speak(language)
            guard branchSetup == firstSetup else {
                throw ScriptErrors(
                    "\(script.location): This scenario has another setup than the first, so it is no branch of it. Resume one, as FILE:LINE."
                )
            }
            jump(to: 0)
            for line in script.actionLines {
                guard let step = line.step else {
                    if line.assertion?.mismatch(world.speaking(language)) == nil {
                        keep(assertion: line.source.text, language: language)
                    } else {
                        droppedExpectation =
                            droppedExpectation ?? "\(script.file):\(line.source.line): \(line.source.text)"
                    }
                    continue
                }
                if case .setLanguage(let new) = step.action {
                    language = new
                    continue
                }
                do { try apply(step) } catch {
                    throw ScriptErrors(
                        "\(script.file):\(line.source.line): This step is not possible there: \(error) Remove it from the file."
                    )
                }
            }
            end = end ?? cursor
        }
        jump(to: end ?? 0)
    }
}

extension Script {
    private var setupCount: Int { lines.firstIndex { $0.step.map { !$0.action.isSetup } ?? false } ?? lines.count }

    /// Everything but the leading setup steps.
    package var actionLines: [Line] { lines[..<setupCount].filter { $0.step == nil } + lines[setupCount...] }

    package var setupChanges: [SetupChange] {
        lines[..<setupCount].compactMap { if case .setUp(let change) = $0.step?.action { change } else { nil } }
    }

    /// The scenario's own setup wins.
    package func setup(over defaults: WorldSetup) -> WorldSetup {
        var setup = defaults
        for action in lines[..<setupCount].compactMap(\.step?.action) { setup.apply(action) }
        return setup
    }
}

extension WorldSetup {
    /// Any other action leaves it as it is.
    mutating func apply(_ action: Action) {
        if case .setUp(let change) = action { apply(change) }
        if case .setLanguage(let language) = action { speak(language) }
    }
}

extension Action {
    package var isSetup: Bool {
        switch self {
        case .setUp, .setLanguage: true
        default: false
        }
    }
}

extension World {
    package func speaking(_ language: Language) -> World {
        var copy = self
        _ = try? copy.perform(Step(.setLanguage(language)))
        return copy
    }

    /// What is seen now, as assertions.
    var observations: [String] {
        let store = store
        let errors = appIsInFront ? app?.useAppUnlock().errors ?? [] : []
        var seen = [
            app?.reason.map { "the password is required because of " + $0.name } ?? "the app state is "
                + state.rawValue,
            "the vault is " + (app?.vault == nil ? "closed" : "open"),
            "biometric unlock is " + store.biometric.lifecycle.rawValue,
            "the failure count is \(store.record.failureCount)", "the sensor's miss count is \(phone.sensor.missCount)",
            "the phone is " + (phone.isLocked ? "locked" : "unlocked"),
            phone.prompt == nil ? "no prompt is open" : "a prompt is open",
        ]
        seen += errors.isEmpty ? ["no error is shown"] : errors.map { $0.rawValue + " is shown" }
        seen += lastKeychainStatus.map { ["the keychain answers " + $0.name] } ?? []
        return seen + monitors.violated.all.map { $0.id + " is violated" }
    }

    /// The step to take, and the step to record. A typed password is recorded as correct, old or wrong.
    func withoutPasswordText(_ step: Step) -> (live: Step, recorded: Step) {
        switch step.action {
        case .changePassword(_?): return (step, Step(.changePassword(to: nil)))
        case .enterPassword(let choice):
            guard let typed = password(choice).map({ Bytes(utf8: $0.composed) }) else { return (step, step) }
            let known = [PasswordChoice.correct, .old].first { password($0).map { Bytes(utf8: $0.composed) } == typed }
            let recorded = Step(.enterPassword(known ?? .wrong), isByStranger: step.isByStranger)
            // A real server may know a password that this simulator does not.
            return (workshop.server == nil ? recorded : step, recorded)
        default: return (step, step)
        }
    }
}
