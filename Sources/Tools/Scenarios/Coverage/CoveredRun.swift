import PD107

/// What one scenario's run says of a criterion.
struct CoveredRun {
    let result: ScenarioResult
    let isOfJudgedDesign: Bool
    private let isOfSignInProfile: Bool
    private let frames: [Frame]

    init(_ result: ScenarioResult, judging setup: RunSetup) {
        self.result = result
        frames = result.frames.filter { !$0.isSetup }
        // An update may have changed them on the way.
        let designs = Set([result.setup.settings] + frames.map(\.settings))
        isOfJudgedDesign = designs == [setup.settings] && result.setup.limits == setup.limits
        isOfSignInProfile = designs == [Profile.signin.settings]
    }

    func violates(_ invariant: Invariant) -> Bool { result.findings.contains { $0.invariant == invariant } }

    /// Nil if the criterion's situation never arose.
    func status(for criterion: Criterion) -> CoverageRow.Status? {
        if let invariant = criterion.invariant, violates(invariant) { return .violated }
        let places = criterion.find(frames)
        guard !places.isEmpty else { return nil }
        guard isInScope(criterion.scope) else { return .exercised }
        let checks = places.flatMap(assertions(after:)).filter { index in
            result.script.lines[index].assertion.map(criterion.isChecked) == true
        }
        if let failed = result.failure?.index, checks.contains(failed) { return .failing }
        return result.passed && !checks.isEmpty ? .met : .exercised
    }

    private func isInScope(_ scope: Criterion.Scope) -> Bool {
        switch scope {
        case .judged: isOfJudgedDesign
        case .judgedOrSignIn: isOfJudgedDesign || isOfSignInProfile
        case .signIn: isOfSignInProfile
        case .phone: true
        }
    }

    /// The lines from that frame to the next action.
    private func assertions(after frame: Int) -> [Int] {
        let lines = result.script.lines
        return Array(lines.indices[(frames[frame].index + 1)...].prefix { lines[$0].step?.action.setsLanguage ?? true })
    }
}
