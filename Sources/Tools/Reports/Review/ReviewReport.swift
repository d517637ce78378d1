import AppInterface
import Basics
import Judging
import Review
import Scenarios
import Simulation
import Text

/// What every form of a review's report says, in the same words.
package struct ReviewReport {
    /// What a report says of its own making.
    package struct Imprint {
        /// In place of the design's own.
        let appName: String?
        let version: String
        let time: Milliseconds
        /// A guest's files are named from here, where they lie below it.
        let workingFolder: String

        package init(appName: String? = nil, version: String, time: Milliseconds, workingFolder: String) {
            self.appName = appName
            self.version = version
            self.time = time
            self.workingFolder = workingFolder
        }

        var date: String { CivilTime(time).date }
    }

    static let limits: Phrase = .review(.limits)

    let result: ReviewResult
    let items: [ReportedFinding]
    let imprint: Imprint
    /// Of all but the JSON and the SARIF, which are English.
    let language: Language

    package init(_ result: ReviewResult, imprint: Imprint, language: Language = .english) {
        self.result = result
        self.imprint = imprint
        self.language = language
        items = Array(result.findings.indices).map(onThreads: .max) { index in
            let finding = result.findings[index]
            let file = Self.file(of: finding, after: result.findings[..<index])
            let item = ReportedFinding(finding, file: file, in: language, under: result.setup)
            // An attack was found on English screens, and may depend on their labels.
            guard language != .english, !item.isReproduced else { return item }
            return ReportedFinding(finding, file: file, in: .english, under: result.setup)
        }
    }

    /// An id has a second finding where its weakest attacker is accepted, or where it is also about an action.
    private static func file(of finding: Finding, after earlier: ArraySlice<Finding>) -> String {
        let number = earlier.count { $0.id == finding.id } + 1
        return finding.id.rawValue.replacing("/", with: "-") + "-\(number)".only(if: number > 1) + ".feature"
    }

    func say(_ text: ReviewText) -> String { Phrase.review(text)[language] }

    package var files: [(name: String, text: String)] {
        items.map { ($0.file, $0.feature) } + [
            ("report.sarif", sarif.printableText + "\n"), ("report.md", design.worded(markdown)),
            ("report.html", design.worded(html)),
        ]
    }

    var design: any AppDesign { result.setup.design }
    var referencesTitle: String { if design.isOwnBaseline { "OWASP" } else { say(.references) } }
    var appName: Phrase { imprint.appName.map(Phrase.init) ?? design.name }
    var title: String { say(.title(app: appName)) }

    /// Those that have a row in the table, and a section.
    var mainItems: [ReportedFinding] { items.filter { $0.finding.severity > .low } }

    /// One for each low finding.
    var lowLines: [String] {
        items.filter { $0.finding.severity == .low }.map { item in
            say(
                .lowFinding(
                    id: item.finding.id.rawValue, title: item.title, who: item.finding.attacker.label,
                    cause: item.finding.cause.text))
        }
    }

    var headline: String {
        let reservation = say(.someActionNotJudged).only(if: !result.sightings.unjudgedActions.isEmpty)
        return entryVerdict[language] + " " + tally + reservation
    }

    private var entryVerdict: Phrase {
        let entries = result.findings.filter { ($0.guarantee == .entry && !$0.isOfAction) || $0.id == .pin }
        if let entry = entries.first(where: { !$0.isAccepted }) {
            return .review(.getsIn(who: entry.attacker.description.rewritten(by: \.startingWithCapital))) + Phrase(".")
        }
        if result.unlockWasNeverSeen { return .review(.entryNotJudged) }
        let otherWay = result.findings.first { !$0.isAccepted && ($0.isOfAction || $0.guarantee == .storage) }
        if let otherWay { return otherWay.title + Phrase(".") }
        if !entries.isEmpty { return .review(.onlyAcceptedWaysIn) }
        return .review(result.isWhole ? .nobodyGotIn : .nobodyGotInYet)
    }

    private var tally: String {
        let open = mainItems.map(\.finding).filter { !$0.isAccepted }
        let counts = Severity.allCases.reversed().compactMap { severity -> String? in
            let count = open.count { $0.severity == severity }
            return if count == 0 { nil } else { say(.ofSeverity(count: count, severity: severity.label)) }
        }
        var text = say(.findings(count: open.count, list: counts.joined(separator: ", ")))
        if open.isEmpty { text = say(lowLines.isEmpty ? .noFinding : .nothingAboveLow) }
        let acceptedCount = mainItems.count - open.count
        return text + say(.acceptedCount(count: acceptedCount)).only(if: acceptedCount > 0)
    }

    /// When it was made, and what was and was not tried.
    var scope: Phrase {
        let wait: Phrase =
            if result.delay > 0 { .review(.later(delay: .duration(result.delay))) } else { .review(.then) }
        var sentences: [Phrase] = [
            .review(.reviewedOn(date: imprint.date, phone: result.setup.model.label)), .review(lock),
            .review(.situation(when: wait)),
            .review(result.idleTime.map { .idleIsTried(time: .duration($0)) } ?? .idleIsNotTried),
        ]
        if design.command != nil { sentences.append(.review(result.coversUpdate ? .updateIsTried : .updateIsNotTried)) }
        if let departure = design.specification.departure { sentences.append(departure + Phrase(".")) }
        return sentences.joined(separator: " ")
    }

    private var lock: ReviewText {
        let fallback = result.fallback
        guard fallback.hasPassword || fallback.hasPIN else { return .lockIsScanAlone }
        let hasScan = result.sightings.ownerGotInByScan || result.sightings.oneScanWasTried
        return if hasScan { .lockIsScanOr(fallback: fallback.name) } else { .lockHasNoScan(fallback: fallback.name) }
    }

    /// Whatever makes the result say less than it seems to.
    var warnings: [Phrase] {
        var warnings: [Phrase] = [.review(.interrupted)].only(if: result.ending == .interrupted)
        let mask = Mask(hiding: design.typedTexts)
        var causes: Set<Phrase> = []
        let shown = result.failures.sorted { $0.steps.count < $1.steps.count }.filter {
            causes.insert($0.cause).inserted
        }.prefix(3)
        for failure in shown {
            let steps = failure.steps.suffix(6).map(\.phrase).listed
            warnings.append(
                .review(
                    .trialNotJudged(
                        steps: steps, cause: mask(failure.cause).rewritten { $0.replacing("\n", with: " ") }))
            )
        }
        if result.failures.count > shown.count {
            warnings.append(.review(.moreTrialsFailed(count: result.failures.count - shown.count)))
        }
        if result.unlockWasNeverSeen { warnings.append(.review(.unlockNeverSeen)) }
        for taps in result.sightings.unjudgedActions {
            warnings.append(.review(.actionNotJudged(steps: taps.map { Step($0).phrase }.listed)))
        }
        return warnings
    }

    var verdicts: [GuaranteeVerdict] { Guarantee.allCases.map { GuaranteeVerdict(on: $0, in: result) } }

    /// One row for each attacker.
    var efforts: [(attacker: Attacker, tried: String)] {
        Attacker.allCases.map { attacker in
            guard let effort = result.efforts.first(where: { $0.attacker == attacker }) else {
                return (attacker, say(.nothingTried))
            }
            var sequences = ReviewText.shortSequences(screens: effort.states)
            if result.tellsStatesApart { sequences = .allSequences(depth: effort.depth, states: effort.states) }
            let tried = say(
                .tried(
                    strategies: effort.strategies, sequences: .review(sequences), walks: effort.walks,
                    steps: effort.steps))
            return (attacker, tried + say(.unfinished).only(if: !effort.isComplete))
        }
    }

    var closing: String {
        Self.limits[language] + say(.madeBy(version: imprint.version, seed: result.setup.seed, owasp: OWASP.versions))
    }

    /// The names and the values of what is said of a finding, but for those that are empty.
    func facts(of item: ReportedFinding) -> [(name: String, value: String)] {
        let cause = item.finding.cause
        let all: [(name: String, value: String)] = [
            (say(.idColumn), item.finding.id.rawValue), (say(.attacker), item.who[language]),
            (say(.cause), cause.text[language]),
            (say(.whereColumn), place(of: item)), (say(.remedy), cause.remedy[language]),
            (referencesTitle, item.references),
        ]
        return all.filter { !$0.value.isEmpty }
    }

    /// Empty if the guest did not say where its calls were made.
    func place(of item: ReportedFinding) -> String { item.finding.cause.sites.first.map { shortened($0).text } ?? "" }

    /// From the folder that the review was started in, where it lies below that.
    func shortened(_ site: CallSite) -> CallSite {
        let root = Self.path("", in: imprint.workingFolder)
        return CallSite(file: String(site.file.trimmingPrefix(root).trimmingPrefix("./")), line: site.line)
    }

    func command(toRun item: ReportedFinding) -> String { "unlocksim run " + item.file.shellWord + design.option }
}
