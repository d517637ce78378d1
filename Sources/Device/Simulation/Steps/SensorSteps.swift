import Phone

/// Scans and enrollments.
enum SensorSteps {
    static func refusal(ofScanning person: Person, in world: World) -> Refusal? {
        let phone = world.phone
        if world.settingsPage == .enrollmentScan { return refusal(ofAdding: person, in: world) }
        if phone.isLocked { return phone.scanObstacle.map(Refusal.init(lockScreen:)) ?? world.needsUsableSensor }
        guard let prompt = phone.prompt else { return Refusal(.nothingAwaitsScan) }
        if let refusal = world.needsAnswerToQuestion { return refusal }
        guard prompt.kind.takesScan else { return Refusal(.promptTakesNoScan) }
        return if prompt.hasStoppedScanning { Refusal(.scanningHasStopped) } else { world.needsUsableSensor }
    }

    static func scan(_ person: Person, in world: inout World) {
        if world.settingsPage == .enrollmentScan {
            world.host.settingsPage = .enrollmentDone(person)
            return world.system.note(.scannedForEnrollment(person))
        }
        guard world.phone.isLocked else { return scanAtPrompt(person, in: &world) }
        world.system.phone.unlock(scanning: person)
        world.system.noteScan(of: person, matched: !world.phone.isLocked)
        world.host.resumeAfterUnlock(&world.system)
    }

    static func missInAnotherApp(in world: inout World) {
        world.host.go(to: .anotherApp, &world.system)
        world.system.phone.missElsewhere()
        world.system.noteScan(of: nil, matched: false)
    }

    static func refusal(ofEnrolling person: Person, in world: World) -> Refusal? {
        if let refusal = world.needsSensor { return refusal }
        if world.phone.sensor.enrolled.contains(person) { return Refusal(.alreadyEnrolled) }
        return refusal(ofAdding: person, in: world)
    }

    private static func refusal(ofAdding person: Person, in world: World) -> Refusal? {
        let sensor = world.phone.sensor
        // Both matches would have to be this person's, who is not enrolled yet.
        if world.phone.guardsChanges, !sensor.enrolled.contains(person) { return Refusal(.changeTakesAMatch) }
        if sensor.isFull { return Refusal(.sensorIsFull) }
        return world.needsPasscode ?? world.needsWorkingSensor
    }

    static func refusal(ofRemoving person: Person, in world: World) -> Refusal? {
        let phone = world.phone
        guard phone.sensor.enrolled.contains(person) else { return Refusal(.notEnrolled) }
        let hasCompany = phone.traits.sensor.removesEnrollmentsOnlyTogether && phone.sensor.isFull
        return if hasCompany { Refusal(.removedOnlyTogether) } else { SecurityDelay.refusal(in: world) }
    }

    static func setEnrolled(_ people: [Person], in world: inout World) {
        world.host.settingsPage = .root
        SecurityDelay.noteSecondMatch(in: &world)
        PhoneControl.changeSettings(in: &world) { $0.phone.setEnrolled(people, random: &$0.random) }
    }

    private static func scanAtPrompt(_ person: Person, in world: inout World) {
        let report = world.system.phone.scanAtPrompt(person, random: &world.system.random)
        let isMatch = if case .matched = report { true } else { false }
        world.system.noteScan(of: person, matched: isMatch)
        if world.phone.prompt?.kind == .passcode {
            world.system.note(.wentOnToPasscode)
        } else if report == nil {
            world.system.note(world.phone.prompt?.hasStoppedScanning == true ? .faceIDStopped : .missWasNotReported)
        }
        world.host.deliver(report, &world.system)
    }
}
