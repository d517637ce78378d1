import Judging
import PD107
import Scenarios
import Sentences

/// What one scenario's run says of a criterion.
struct CoveredRun {
    let result: ScenarioResult
    let isOfJudgedDesign: Bool
    private let isOfSignInProfile: Bool
    private let frames: [Frame]
    /// The lines of the scenario's own checks.
    private let checks: [Int]

    init(_ result: ScenarioResult, judging setup: RunSetup) {
        self.result = result
        frames = result.frames.filter { !$0.isSetup }
        let lines = result.script.lines
        checks = lines.indices.filter { lines[$0].isCheck }
        // An update may have changed them on the way.
        let designs = Set([result.setup.vault.values] + frames.map { ($0.design as? VaultDesign)?.values })
        isOfJudgedDesign = designs == [setup.vault.values] && result.setup.vault.limits == setup.vault.limits
        isOfSignInProfile = designs == [Profile.signin.settings]
    }

    func violates(_ invariant: Invariant) -> Bool { result.findings.contains { $0.invariant == invariant } }

    /// Nil if the criterion's situation never arose.
    func status(for criterion: Criterion) -> CoverageRow.Status? {
        if let invariant = criterion.invariant, violates(invariant) { return .violated }
        let places = criterion.ways.map { $0.find(frames) }
        let unchecked: CoverageRow.Status? = if places.first?.isEmpty == false { .exercised } else { nil }
        guard isInScope(criterion.scope) else { return unchecked }
        for (way, places) in zip(criterion.ways, places) {
            for place in places where bearsOut(way, at: frames[place]) { return result.passed ? .met : .failing }
        }
        return if unchecked != nil && criterion.isHidden && result.ranThrough { .watched } else { unchecked }
    }

    /// In a run that passed, some check says what the way claims. In one that failed, that check is about it.
    private func bearsOut(_ way: Criterion.Way, at frame: Frame) -> Bool {
        guard result.passed || result.verdict == .failed else { return false }
        let candidates = result.failure.map { [$0.index] } ?? checks
        return candidates.contains { index in
            guard let assertion = result.script.lines[index].assertion, speaks(index, of: frame) else { return false }
            let isTurned = assertion.qualifiers.contains(.atNoPoint)
            let claim = if isTurned { assertion.claim.opposite } else { assertion.claim }
            let said = claim.synonyms(on: frame)
            if said.contains(where: way.claims.contains) { return true }
            return !result.passed && said.contains { way.claims.contains(where: $0.contradicts) }
        }
    }

    /// A check speaks of the sentence right before it, or of as many steps as its words look back over.
    private func speaks(_ index: Int, of frame: Frame) -> Bool {
        let lines = result.script.lines
        guard index > frame.index, let assertion = lines[index].assertion else { return false }
        // That something was so before says nothing of the step that ended it.
        guard assertion.isOfThePresent || assertion.hasWindow else { return false }
        if assertion.claim.isCumulative, result.passed, !assertion.hasWindow { return true }
        let sentenceEnd = lines[frame.index...].firstIndex { !$0.goesOn } ?? frame.index
        guard index > sentenceEnd, lines[sentenceEnd..<index].dropFirst().contains(where: \.isCountedStep) else {
            return true
        }
        guard assertion.hasWindow else { return false }
        return lines[frame.index..<index].count(where: \.isCountedStep) <= assertion.statedWindow
            ?? result.script.window(at: index)
    }

    private func isInScope(_ scope: Criterion.Scope) -> Bool {
        switch scope {
        case .judged: isOfJudgedDesign
        case .judgedOrSignIn: isOfJudgedDesign || isOfSignInProfile
        case .signIn: isOfSignInProfile
        case .phone: true
        }
    }
}
