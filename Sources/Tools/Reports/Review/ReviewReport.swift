import PD107
import Review
import Scenarios
import Simulation
import Text

/// What every form of a review's report says, in the same words.
package struct ReviewReport {
    /// A finding, with its scenario run once more from its text.
    struct Item {
        let finding: Finding
        /// Nil if the text could not be read back.
        let run: ScenarioResult?

        var file: String { finding.guarantee.rawValue + ".feature" }
        var frames: [Frame] { run?.frames.filter { !$0.isSetup } ?? [] }
        var ids: String { (finding.owaspIDs + finding.cause.requirements.map(\.id)).joined(separator: ", ") }

        var who: String {
            let takesAttack = finding.steps.contains { $0.action == .takePhone(.stranger) }
            let attacker = "\(finding.attacker.rawValue) (\(finding.attacker.description))"
            guard !takesAttack else { return attacker }
            return attacker
                + (finding.guarantee == .storage ? ", who can make a backup" : ", or anyone: it takes no attack")
        }

        var warnings: [String] {
            var warnings = finding.isCutDown ? [] : ["The review was stopped before these steps were cut down."]
            if run?.passed != true {
                warnings.append(
                    "These steps did not break the guarantee when they were run again. The app may not behave the same each time."
                )
            }
            return warnings
        }
    }

    static let limits: String =
        "A review tries a bounded number of attacks on a simulated phone. It can show that a flaw is there, and never that an app is safe."

    let result: ReviewResult
    let items: [Item]
    let version: String

    package init(_ result: ReviewResult, version: String) {
        self.result = result
        self.version = version
        var plain = RunSetup()
        plain.guest = result.setup.guest
        items = result.findings.map { finding in
            var reader = ScriptReader()
            let script = try? reader.scripts(in: finding.feature, file: finding.guarantee.rawValue + ".feature").first
            return Item(
                finding: finding, run: script.map { Runner(setup: plain, keepsFrames: true).finalWorld(of: $0).result })
        }
    }

    package var files: [(name: String, text: String)] {
        items.map { ($0.file, $0.finding.feature) } + [("report.md", markdown), ("report.html", html)]
    }

    var appName: String { result.setup.guest?.name ?? JudgedWorld(setup: result.setup).profileLabel.english }
    var title: String { "Who gets in: " + appName }

    var headline: String {
        let found = Severity.allCases.reversed().compactMap { severity in
            let count = result.findings.count { $0.severity == severity }
            return count == 0 ? nil : "\(count) \(severity.rawValue)"
        }
        let entry = result.findings.first { $0.guarantee == .entry }.map { $0.title + "." }
        let none =
            if result.unlockWasNeverSeen {
                "Who gets in was not judged, since biometric unlock was never seen to work."
            } else if result.isWhole {
                "Nothing that was tried let a stranger in."
            } else {
                "No stranger had got in when this partial review ended."
            }
        let count =
            found.isEmpty
            ? "No finding." : "\(result.findings.count.counting("finding")): \(found.joined(separator: ", "))."
        return (entry ?? none) + " " + count
    }

    var situation: String {
        let wait = result.delay > 0 ? "\(Span.text(result.delay)) later" : "Then"
        let settings =
            result.setup.guest == nil ? JudgedWorld(setup: result.setup).departure.map { " \($0.english)." } : nil
        return
            "The phone (\(result.setup.model.label.english)) is unlocked, and its prompts allow retries. The owner has set up biometric unlock and left the app. \(wait) a stranger takes the phone."
            + (settings ?? "")
    }

    /// Whatever makes the result say less than it seems to.
    var warnings: [String] {
        var warnings: [String] = []
        switch result.ending {
        case .complete: break
        case .interrupted: warnings.append("This report is partial: the review was interrupted.")
        case .guestKeptFailing:
            warnings.append("This report is partial: the guest kept failing, so the review stopped.")
        }
        for failure in result.failures.prefix(3) {
            let steps = failure.steps.suffix(6).map(\.description).joined(separator: "; ")
            warnings.append(
                "Not judged: a trial that ended with these steps: \(steps). " + failure.cause.replacing("\n", with: " ")
            )
        }
        if result.unlockWasNeverSeen {
            warnings.append(
                "The owner's own scan never opened the vault. Check in the workbench that \"biometric unlock is set up\" turns it on, and that a scan then shows the secret."
            )
        }
        return warnings + Exposure.allCases.filter(result.exposures.contains).map(\.warning)
    }

    /// One row for each guarantee.
    var verdicts: [(guarantee: Guarantee, verdict: String, isBroken: Bool)] {
        Guarantee.allCases.map { guarantee in
            if let finding = result.findings.first(where: { $0.guarantee == guarantee }) {
                return (guarantee, "broken (\(finding.severity.rawValue), \(finding.attacker.rawValue))", true)
            }
            return (guarantee, verdict(onUnbroken: guarantee), false)
        }
    }

    private func verdict(onUnbroken guarantee: Guarantee) -> String {
        if guarantee == .cover, result.ownerSeesContentsInSwitcher {
            return "covered once the app has left, but not while the owner has the switcher open"
        }
        if result.unlockWasNeverSeen, guarantee != .cover { return "not judged: no scan ever opened the vault" }
        let verdict = result.isWhole ? "no break found" : "not fully judged"
        guard guarantee == .revocation, result.efforts.first?.isComplete == true else { return verdict }
        let sawSignOut = result.revocationsTried.contains(.signOut)
        let sawNews = result.revocationsTried.contains { $0 != .signOut }
        switch (sawSignOut, sawNews) {
        case (true, true): return verdict
        case (true, false):
            return verdict + " after a sign-out. News of the account is not judged: the app asked for none"
        case (false, true):
            return verdict + " after news of the account. A sign-out is not judged: the app offered none"
        case (false, false): return "not judged: the app offered no sign-out, and asked for no news of the account"
        }
    }

    /// One row for each attacker.
    var efforts: [(attacker: Attacker, tried: String)] {
        Attacker.allCases.map { attacker in
            guard let effort = result.efforts.first(where: { $0.attacker == attacker }) else {
                return (attacker, "nothing")
            }
            let sequences =
                result.setup.guest == nil
                ? "every sequence of up to \(effort.depth.counting("step")) and some longer (\(effort.states.counting("state")))"
                : "short sequences over \(effort.states.counting("screen"))"
            let tried =
                "\(effort.strategies) known strategies, \(sequences) and \(effort.walks.counting("seeded walk")), \(effort.steps.counting("step")) in all"
            return (attacker, tried + (effort.isComplete ? "" : ", and not finished"))
        }
    }

    func command(toRun item: Item) -> String { "unlocksim run " + item.file + result.setup.appOption }
}
