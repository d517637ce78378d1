import Basics
import Simulation
import Text

/// How things stand, as far as the probe tells, or else the screen.
extension JudgedWorld {
    package var screen: Screen { screen(in: simulation.language) }

    package func screen(in language: Language) -> Screen { simulation.screen(in: language, tap: design.tap) }

    package var vaultIsOpen: Bool { probe?.vaultIsOpen ?? simulation.guarantees.vault.holdsContents }

    /// What the app's state says, whether or not its key would work.
    package var isUnlocked: Bool {
        guard let state = model?.state(in: simulation) else { return vaultIsOpen }
        return state.role == .unlocked
    }

    /// The name of the app's state, or else all that its screen tells.
    package var stateName: Phrase {
        if let state = model?.state(in: simulation) { return Phrase(state.name) }
        guard simulation.host.app != nil else { return .guest(.notRunning) }
        return .guest(vaultIsOpen ? .open : .closed)
    }

    /// The same, with its reason for the password if it has one.
    package var shownState: Phrase {
        guard let demand = probe?.demand else { return stateName }
        return .observation(.state(name: stateName.english, reason: demand.label))
    }

    /// What there is to say after a step that decided nothing.
    package var standing: Phrase {
        if let demand = probe?.demand {
            return .gauge(.stillRequired(reason: setup.model.terms.phrase(demand.message)))
        }
        // Nothing is known of a guest's memory.
        if probe == nil, !isUnlocked { return .gauge(.contentsAreHidden) }
        return .gauge(isUnlocked ? .vaultIsOpen : .vaultIsClosed)
    }

    /// How long the user must wait, where something makes them.
    package var imposedWait: Milliseconds? {
        if simulation.wantedPasscode != nil, phone.lockScreen.wait > 0 { return phone.lockScreen.wait }
        if phone.sensor.pause > 0 { return phone.sensor.pause }
        if simulation.settingsPage != nil, let left = phone.securityDelay?.left, left > 0 { return left }
        guard simulation.appIsInFront else { return nil }
        let probe = probe
        if probe?.state.role == .locked { return probe?.backoffLeft }
        let throttle = simulation.network.announcedThrottle
        guard throttle > 0, probe?.asksForPassword != false else { return nil }
        return throttle
    }

    /// Without a probe, only those hold that the screen tells.
    package func isIn(_ situation: Situation) -> Bool {
        switch situation {
        case .appLocked: !vaultIsOpen
        case .appUnlocked: vaultIsOpen && simulation.appIsInFront
        case .inFront: simulation.appIsInFront
        case .inBackground: simulation.host.app != nil && (!simulation.host.showsApp || phone.isLocked)
        case .promptShown: !screen.sheet.isEmpty
        case .passwordForm: screen.fields.contains { $0.field == .password } && screen.sheet.isEmpty
        case .securityPage: screen.role == .security
        case .biometricsOn: probe?.lifecycle.role == .enabled
        case .biometricsOff: probe?.lifecycle.role == .disabled
        case .signedOut: probe?.account.hasSession == false
        case .offline: !simulation.isOnline
        case .online: simulation.isOnline
        }
    }
}
