import PD107
import Phone
import Simulation
import Text
import Wire

/// The same steps under several setups, side by side. Assertions are ignored, and an impossible step is shown as such.
package struct Comparison: Sendable {
    package struct Variant: Sendable {
        package var label: Phrase
        package var setup: RunSetup

        package init(label: Phrase, setup: RunSetup) {
            self.label = label
            self.setup = setup
        }
    }

    package struct Outcome: Sendable, Equatable {
        /// Nil if the step was not possible.
        package let state: Phrase?
        package let entrant: Entrant?
        /// Those that this step was the first to violate.
        package let violated: [Invariant]
    }

    package struct Column: Sendable {
        package let label: Phrase
        package let departure: Phrase?
        package let outcomes: [Outcome]
        /// Who got in, and how: each way once, in order.
        package let entries: [Phrase]
        package let violated: [Invariant]
        /// The sign-in requirements' four product events.
        package let events: [(name: String, count: Int)]
        /// Counted from when biometric unlock was first on, since no earlier unlock could have used it.
        package let unlocks: (biometric: Int, all: Int)
    }

    package static let targetShare: Int = 80

    package let steps: [Step]
    package let columns: [Column]

    package init(steps: [Step], variants: [Variant]) {
        self.steps = steps
        columns = variants.map { Self.column(for: $0, steps: steps) }
    }

    package func differs(at index: Int) -> Bool {
        columns.contains { $0.outcomes[index] != columns[0].outcomes[index] }
    }

    package var firstDifference: Int? { steps.indices.first(where: differs) }

    private static func column(for variant: Variant, steps: [Step]) -> Column {
        var world = JudgedWorld(setup: variant.setup)
        let departure = world.departure
        var entries: [Phrase] = []
        var unlocks = (biometric: 0, all: 0)
        var wasEnabled = false
        var strangerHoldsPhone = false
        let outcomes = steps.map { step in
            let before = world.monitors.violated
            if step.isByStranger {
                strangerHoldsPhone = true
            } else if step.action == .shortcut(.getIn) || step.action == .scan(.owner) {
                strangerHoldsPhone = false
            }
            guard let report = try? world.perform(step) else { return Outcome(state: nil, entrant: nil, violated: []) }
            var entrant: Entrant?
            for entry in report.entries {
                if case .recorded(.enabled, _) = entry { wasEnabled = true }
                guard case .opened(let way) = entry else { continue }
                entrant = way
                let who = way.who(strangerHoldsPhone: way == .password ? step.isByStranger : strangerHoldsPhone)
                if !entries.contains(who) { entries.append(who) }
                // A break-in is no success for the product.
                guard wasEnabled, [.password, .scan(.owner), .scan(.partner)].contains(way) else { continue }
                unlocks.all += 1
                if way != .password { unlocks.biometric += 1 }
            }
            return Outcome(
                state: world.plainState, entrant: entrant,
                violated: world.monitors.violated.all.filter { !before.contains($0) })
        }
        let events: [(String, AuditEventType)] = [
            ("biometric_enabled", .enabled), ("biometric_login_success", .biometricSuccess),
            ("biometric_login_failed", .biometricFailure), ("fallback_to_password", .fallback),
        ]
        return Column(
            label: variant.label, departure: departure, outcomes: outcomes, entries: entries,
            violated: world.monitors.violated.all,
            events: events.map { ($0, world.recordedEvents.count(of: $1)) }, unlocks: unlocks)
    }
}

extension Entrant {
    fileprivate func who(strangerHoldsPhone: Bool) -> Phrase {
        let holder = strangerHoldsPhone ? Person.stranger.label : .comparison(.theUser)
        switch self {
        case .scan(let person): return .comparison(.byScan(who: person.label))
        case .password: return .comparison(.byPassword(who: holder))
        case .passcode: return .comparison(.byPasscode(who: holder))
        case .forgedAnswer: return .comparison(.byForgedAnswer(who: holder))
        }
    }
}

extension JudgedWorld {
    fileprivate var plainState: Phrase {
        if let reason = app?.reason { return .comparison(.needsPassword(reason: reason.name)) }
        if state == .unlocked {
            return simulation.appIsInFront ? .comparison(.open) : .comparison(.covered)
        }
        return phone.prompt == nil ? .comparison(.closed) : .comparison(.prompt)
    }
}
