import Phone

/// Stolen Device Protection's two matches, and the hour between them.
enum SecurityDelay {
    static func refusal(ofProtecting model: PhoneModel) -> Refusal? {
        if model.traits.offersTheftProtection { nil } else { Refusal(.noTheftProtectionHere) }
    }

    static func refusal(ofStartingBy person: Person, in world: World) -> Refusal? {
        guard world.phone.guardsChanges else { return Refusal(.noDelayIsNeeded) }
        if let refusal = world.needsUnlockedPhone ?? world.needsUsableSensor { return refusal }
        if world.phone.sensor.enrolled.contains(person) { return nil }
        return Refusal(.delayTakesAMatch)
    }

    static func start(by person: Person, in world: inout World) {
        PhoneControl.changeSettings(in: &world) { $0.phone.startSecurityDelay(scanning: person) }
        world.system.noteScan(of: person, matched: true)
        world.system.note(.securityDelayRuns(left: world.phone.securityDelay?.left ?? 0))
    }

    /// Why a guarded change cannot be made. It is the act of whoever holds the phone.
    static func refusal(in world: World) -> Refusal? {
        guard world.phone.guardsChanges else { return nil }
        guard let delay = world.phone.securityDelay else { return Refusal(.changeTakesTheDelay) }
        guard delay.person == world.holder else { return Refusal(.delayIsAnothers(person: delay.person.label)) }
        guard delay.left == 0 else { return Refusal(.securityDelay(left: .duration(delay.left))) }
        return world.needsUsableSensor
    }

    /// For a guarded change that is about to be made.
    static func noteSecondMatch(in world: inout World) {
        guard let delay = world.phone.securityDelay else { return }
        world.system.note(.matchedAfterDelay(delay.person))
    }
}
