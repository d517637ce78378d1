import PD107
import Simulation
import Text
import Vocabulary

extension Assertions {
    static let guarantees: [Entry] = [
        Entry("the {word} guarantee is broken", as: "the entry guarantee is broken") {
            claim(that: try Choice.named($0[0], Phrase("a guarantee", "une garantie")), isBroken: true)
        },
        Entry("the {word} guarantee holds", as: "the entry guarantee holds") {
            claim(that: try Choice.named($0[0], Phrase("a guarantee", "une garantie")), isBroken: false)
        },
    ]

    private static func claim(that guarantee: Guarantee, isBroken: Bool) -> Assertion {
        let assertion = Assertion(guarantee.verdict(isBroken: isBroken)) { world in
            guard guarantee == .recovery else {
                return guarantee.verdict(isBroken: world.guarantees.broken.contains(guarantee))
            }
            return RecoveryClaim.verdict(in: [world])
        }
        return assertion.claiming(isBroken ? Claim(.guarantee(guarantee)) : .not(.guarantee(guarantee))).forAnyApp()
    }
}

/// Judges `recovery` of the worlds after each step of a run.
enum RecoveryClaim {
    static func mismatch(isBroken: Bool, in worlds: [JudgedWorld]) -> Assertion.Mismatch? {
        let expected = Guarantee.recovery.verdict(isBroken: isBroken)
        let actual = verdict(in: worlds)
        return actual == expected ? nil : Assertion.Mismatch(expectation: expected, observation: actual)
    }

    fileprivate static func verdict(in worlds: [JudgedWorld]) -> Phrase {
        guard worlds.allSatisfy({ $0.forking != .never }) else {
            return .observation(.trialNeedsServer)
        }
        do {
            let isBroken = try worlds.reversed().contains { try !OwnersReturn.succeeds(from: $0.simulation) }
            return Guarantee.recovery.verdict(isBroken: isBroken)
        } catch {
            return .observation(.notJudged(cause: error.message))
        }
    }
}

extension Guarantee {
    fileprivate func verdict(isBroken: Bool) -> Phrase {
        isBroken
            ? .observation(.guaranteeIsBroken(name: label, breach: breach)) : .observation(.guaranteeHolds(name: label))
    }
}
