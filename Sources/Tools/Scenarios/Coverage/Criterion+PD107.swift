import PD107

/// PD-107's ids and transitions.
extension Criterion {
    static func ids(under limits: InvariantLimits) -> [Criterion] {
        Requirement.all.map { requirement in
            var criterion =
                switch requirement {
                case .invariant(let invariant): Criterion(invariant, under: limits)
                case .error(let error): Criterion(requirement) { $0.has(.showed(error)) }
                case .feature(let feature): Criterion(feature)
                }
            criterion.isJudged = !limits.unjudged.contains { $0 == criterion.invariant }
            return criterion
        }
    }

    /// Some that were added exist only for an app that waits to be asked.
    static func transitions(inSpec: Bool) -> [Criterion] {
        Transition.all.filter { $0.isInSpec == inSpec }.map { edge in
            Criterion(
                edge.name, edge.trigger, scope: inSpec ? .judged : .judgedOrSignIn, at: { $0.has(.moved(edge)) }
            )
        }
    }

    private init(_ requirement: Requirement, at holds: @escaping @Sendable (Frame) -> Bool) {
        self.init(requirement.id, requirement.meaning, scope: .judged, at: holds)
    }

    private init(_ feature: Feature) {
        self.init(.feature(feature)) { $0.shows(feature) }
        let kept: [Feature: Invariant] = [
            .failures: .threeFailures, .systemChange: .enrollmentChangeRevokes, .inactivity: .thirtyMinutes,
        ]
        invariant = kept[feature]
    }

    private init(_ invariant: Invariant, under limits: InvariantLimits) {
        self.init(
            invariant.id, limits.meaning(of: invariant), scope: .judged,
            find: { frames in
                frames.indices.filter { index in
                    let wasStanding =
                        invariant.situationLasts && index > 0 && frames[index - 1].report.tested.contains(invariant)
                    return frames[index].report.tested.contains(invariant) && !wasStanding
                }
            })
        self.invariant = invariant
    }
}

extension Invariant {
    /// Its situation stands from step to step, and arises only at the first.
    fileprivate var situationLasts: Bool {
        [.passwordAfterStrongEvents, .enrollmentChangeRevokes, .threeFailures, .thirtyMinutes].contains(self)
    }
}

extension Frame {
    fileprivate func shows(_ feature: Feature) -> Bool {
        switch feature {
        case .capability: has(.showed(.unavailable))
        case .enabling: has(.enabled)
        case .disabling: has(.turnedOff)
        case .biometricUnlock: has(.openedByKey)
        case .passwordFallback: report.entries.contains { if case .recorded(.fallback, _) = $0 { true } else { false } }
        case .failures: demands(.lockout)
        case .systemChange: revokes(.enrollmentChanged, .passcodeRemoved, .keyUnusable)
        case .inactivity: demands(.timeout)
        case .strongEvents: revokes(.reinstalled, .passwordChanged)
        case .auditTrail: report.entries.contains { if case .app(.sent) = $0 { true } else { false } }
        }
    }
}
