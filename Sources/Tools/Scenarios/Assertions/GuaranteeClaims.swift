import PD107
import Simulation
import Vocabulary

extension Assertions {
    static let guarantees: [Entry] = [
        Entry("the {word} guarantee is broken", as: "the entry guarantee is broken") {
            claim(that: try Choice.named($0[0], "a guarantee"), isBroken: true)
        },
        Entry("the {word} guarantee holds", as: "the entry guarantee holds") {
            claim(that: try Choice.named($0[0], "a guarantee"), isBroken: false)
        },
    ]

    private static func claim(that guarantee: Guarantee, isBroken: Bool) -> Assertion {
        var assertion = Assertion(guarantee.verdict(isBroken: isBroken)) { world in
            guard guarantee == .recovery else {
                return guarantee.verdict(isBroken: world.guarantees.broken.contains(guarantee))
            }
            return RecoveryClaim.verdict(in: [world])
        }
        if guarantee == .recovery { assertion.recoveryIsBroken = isBroken }
        return assertion.about(.guarantees).forAnyApp()
    }
}

/// Judges `recovery` of the worlds after each step of a run.
enum RecoveryClaim {
    static func mismatch(isBroken: Bool, in worlds: [JudgedWorld]) -> Assertion.Mismatch? {
        let expected = Guarantee.recovery.verdict(isBroken: isBroken)
        let actual = verdict(in: worlds)
        return actual == expected ? nil : Assertion.Mismatch(expected: expected, actual: actual)
    }

    fileprivate static func verdict(in worlds: [JudgedWorld]) -> String {
        guard worlds.allSatisfy({ $0.forking != .never }) else {
            return "it is not judged, since a real server cannot be tried on a copy"
        }
        do {
            let isBroken = try worlds.reversed().contains { try !OwnersReturn.succeeds(from: $0.simulation) }
            return Guarantee.recovery.verdict(isBroken: isBroken)
        } catch {
            return "it is not judged. \(error)"
        }
    }
}

extension Guarantee {
    fileprivate func verdict(isBroken: Bool) -> String {
        isBroken ? "\(rawValue) is broken. \(breach.english)" : "\(rawValue) holds"
    }
}
