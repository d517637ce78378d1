import Simulation
import Text

/// What every command that judges says beside its report.
extension Console {
    static func tell(unused accepted: AcceptedRisks, by breaks: [(guarantee: Guarantee, attacker: Attacker)]) {
        for name in accepted.names(unusedBy: breaks) { tell(.command(.acceptedNothing(name: name))) }
    }
}
