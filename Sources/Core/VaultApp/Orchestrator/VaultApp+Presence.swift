import Cryptography

extension VaultApp {
    mutating func comeToFront(_ services: inout some AppServices) {
        let away = leftFrontAt.map { services.now.elapsed(since: $0, on: settings.clock) }
        presence = .front
        leftFrontAt = nil
        shouldSendQueue = true
        if let away, away >= settings.backgroundGrace ?? 0 { lock(&services) }
        guard isOpen else {
            // Back from the app switcher, the two-factor form is still the answer to the same reason.
            let form = awaitingCode
            let shown = reason
            unlockWithBiometric(isAsked: false, &services)
            awaitingCode = reason == shown ? form : nil
            return
        }
        tighten(&services)
        if away != nil, isOpen { services.note(.keptOpen) }
    }

    mutating func leaveFront(_ services: inout some AppServices) {
        presence = .background
        error = nil
        closeForms()
        if isOpen, settings.backgroundGrace != nil {
            leftFrontAt = services.now
        } else {
            lock(&services)
        }
    }

    mutating func lock(_ services: inout some AppServices) {
        if state != .locked { move(to: .locked, &services) }
    }
}
