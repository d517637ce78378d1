import AppInterface
import Basics
import Judging
import PD107
import Phone
import Simulation
import VaultApp
import Wire

/// What tests read of PD-107's app, in that app's own types.
extension JudgedWorld {
    package var app: VaultApp? { simulation.host.app as? VaultApp }
    package var state: AppState? { probe.flatMap { AppState(rawValue: $0.state.name) } }
    package var lifecycle: Lifecycle? { probe.flatMap { Lifecycle(rawValue: $0.lifecycle.name) } }
    package var settings: UnlockSettings? { (design as? VaultDesign)?.values }
    package var bioKeyRow: ProtectedValue? { probe?.biometricKey }
    package var failureCount: Int? { probe?.failures.count }
    package var waitingEvents: [ChainedEvent]? { probe?.auditQueue.waiting }
    package var recordedEvents: EventTally { probe?.recordedEvents ?? EventTally() }

    package func file(_ file: AppFile) -> Bytes? { phone.files[file.rawValue] }
}
