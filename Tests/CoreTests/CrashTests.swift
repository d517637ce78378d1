import Judging
import PD107
import Phone
import Simulation
import TestSupport
import Testing
import VaultApp
import Wire

/// Crashes the app after each single write of a flow, on both platforms, and looks at the next launch.
struct CrashTests {
    private func crashing(
        after setUp: [String], during steps: [String], check: (inout JudgedWorld, Comment) throws -> Void
    )
        throws
    {
        for device in ["an iPhone with Touch ID", "an Android phone"] {
            var start = try JudgedWorld(device)
            for sentence in setUp { try start.take(sentence) }
            var crashes = 0
            while true {
                var world = start
                try world.take("the app crashes after \(crashes + 1) more writes")
                for sentence in steps where world.system.faults.writesUntilCrash != nil {
                    try world.take(sentence)
                }
                guard world.system.faults.writesUntilCrash == nil else { break }
                crashes += 1
                let place: Comment = "\(device), after write \(crashes)"
                #expect(world.app == nil, place)
                try world.take("the phone goes online", "the user opens the app")
                #expect(!world.vaultIsOpen, place)
                try check(&world, place)
                try expectNothingLost(in: &world, place)
            }
            #expect(crashes >= 2)
        }
    }

    private func expectNothingLost(in world: inout JudgedWorld, _ place: Comment) throws {
        try world.take("the owner gets in")
        #expect(world.vaultIsOpen, place)
        #expect(world.violated == [], place)
        #expect(try world.holds("the audit log verifies"), place)
        #expect(try world.holds("the app recorded 0 AUDIT_GAP"), place)
        for type in AuditEventType.ofPhone {
            #expect(
                try world.holds("the backend holds \(world.recordedEvents.count(of: type)) \(type.rawValue)"), place
            )
        }
    }

    @Test func whileEnabling() throws {
        let steps = [
            "the user turns biometric unlock on", "the user enters the correct password", "the owner is scanned",
        ]
        try crashing(after: ["the user is signed in"], during: steps) { world, place in
            let wasRecorded = world.recordedEvents.count(of: .enabled) == 1
            #expect(world.lifecycle == (wasRecorded ? .enabled : .disabled), place)
            #expect((world.bioKeyRow != nil) == wasRecorded, place)
        }
    }

    @Test(arguments: ["the user turns biometric unlock off", "the user signs out"])
    func whileDisabling(step: String) throws {
        try crashing(after: ["biometric unlock is set up"], during: [step]) { world, place in
            #expect(
                world.lifecycle == .disabled,
                place)
            #expect(
                world.state == .requirePassword,
                place)
            #expect(
                world.bioKeyRow == nil,
                place)
            #expect(world.recordedEvents.count(of: .disabled) == 1, place)
        }
    }

    @Test(arguments: [
        ("the stranger enrolls", PasswordReason.enrollmentChanged),
        ("the password is changed on the web", .passwordChanged), ("the app is reinstalled", .reinstalled),
    ])
    func whileRevoking(cause: String, reason: PasswordReason) throws {
        try crashing(
            after: ["biometric unlock is set up", "the user leaves the app", cause], during: ["the user opens the app"]
        ) { world, place in
            // An Android uninstall leaves nothing to revoke.
            let isFresh = reason == .reinstalled && world.setup.model == .android
            #expect(world.app?.reason == (isFresh ? .signedOut : reason), place)
            #expect(world.lifecycle == .disabled, place)
            #expect(world.bioKeyRow == nil, place)
            #expect(
                world.recordedEvents.count(of: .revoked) + world.recordedEvents.count(of: .disabled)
                    == (isFresh ? 0 : 1), place)
        }
    }

    @Test(arguments: 0...2)
    func whileFailingAScan(earlier: Int) throws {
        let setUp = [
            "biometric unlock is set up", "the user leaves the app and comes back",
            "the stranger is scanned \(earlier) times",
        ]
        try crashing(after: setUp, during: ["the stranger is scanned"]) { world, place in
            #expect(world.failureCount == earlier + 1, place)
            #expect(world.app?.reason == (earlier == 2 ? .lockout : nil), place)
        }
    }

    @Test func whileSendingTheQueue() throws {
        let setUp = [
            "biometric unlock is set up", "the phone goes offline", "the user leaves the app and comes back",
            "the stranger is scanned 3 times",
        ]
        try crashing(after: setUp, during: ["the phone goes online"]) { world, place in
            #expect(world.app?.reason == .lockout, place)
            #expect(world.waitingEvents?.isEmpty == true, place)
        }
    }

    @Test func whileMigrating() throws {
        let setUp = ["the plaintext profile", "biometric unlock is set up", "the app is updated to the pd107 profile"]
        var start = JudgedWorld()
        for sentence in setUp { try start.take(sentence) }
        for writes in 1...12 {
            var world = start
            try world.take(
                "the app crashes after \(writes) more writes", "the user opens the app", "all faults are cleared",
                "the user opens the app")
            #expect(world.app?.reason == .migrated, "after write \(writes)")
            #expect(world.file(.preferences) == nil, "after write \(writes)")
        }
    }

    @Test(arguments: 1...6)
    func oldFilesAfterACrashBuyNoTry(writes: Int) throws {
        var world = try JudgedWorld(
            "biometric unlock is set up", "the app's files are copied", "the user opens the app")
        try world.take(
            "the app crashes after \(writes) more writes", "the stranger is scanned", "the copied files are put back",
            "the user opens the app")
        #expect(world.failureCount == 1 || world.app?.reason == .tampered)
        #expect(world.violated == [])
    }
}
