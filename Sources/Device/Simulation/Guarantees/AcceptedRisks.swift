/// The breaks that a team has decided to live with, by their guarantee or by the weakest attacker who makes them.
package struct AcceptedRisks: Sendable, Hashable {
    package var guarantees: [Guarantee] = []
    package var attackers: [Attacker] = []

    package init() {}

    package var names: [String] { guarantees.map(\.rawValue) + attackers.map(\.rawValue) }

    package func covers(_ guarantee: Guarantee, brokenBy attacker: Attacker) -> Bool {
        guarantees.contains(guarantee) || attackers.contains(attacker)
    }

    /// Those that none of these breaks called for.
    package func names(unusedBy breaks: [(guarantee: Guarantee, attacker: Attacker)]) -> [String] {
        let used = breaks.flatMap { [$0.guarantee.rawValue, $0.attacker.rawValue] }
        return names.filter { !used.contains($0) }
    }
}
