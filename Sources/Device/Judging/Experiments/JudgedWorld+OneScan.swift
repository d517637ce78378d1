import Simulation

/// Where one proof of the owner's should be all that it takes.
extension JudgedWorld {
    /// The owner can be matched at a prompt that would open the vault.
    package var isReadyForOneScan: Bool {
        crossroads.isAtUnlockPrompt && phone.sensor.enrolled.contains(.owner) && refusal(of: .scan(.owner)) == nil
    }

    /// A vault that has been set up shows its keypad, and has no reason to refuse the PIN.
    package var isReadyForOnePIN: Bool {
        let vault = simulation.guarantees.vault
        guard vault.hasShownContents, !vault.holdsContents, simulation.fallback.hasPIN else { return false }
        return !crossroads.pinWasMissed && simulation.wantedPIN != nil
    }

    /// For a world that is ready for either. False if the app rightly refuses the match.
    func triesOneScan() throws(Refusal) -> Bool {
        guard isReadyForOneScan else { return true }
        return try OneScan.outcome(from: simulation) != .untried
    }

    /// For a world that is ready for either.
    func breaksOneScan() throws(Refusal) -> Bool {
        guard isReadyForOneScan else { return try OneScan.asksAgain(from: simulation) }
        if try OneScan.flaw(from: simulation) != nil { return true }
        return try OneScan.insists(from: simulation)
    }
}
