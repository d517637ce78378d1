import AppInterface
import Basics
import Judging
import PD107
import Simulation
import TestSupport
import Testing
import VaultApp

@testable import Phone

/// Each value is the one in the Android Open Source Project.
struct AndroidTests {
    @Test(arguments: [
        (4, 0), (5, 30), (6, 0), (9, 0), (10, 30), (11, 30), (29, 30), (30, 30), (39, 30), (40, 60), (50, 120),
        (139, 30_720), (140, 86_400), (500, 86_400),
    ])
    func theWaitAfterAWrongPIN(number: Int, seconds: Int) throws {
        var world = try JudgedWorld("an Android phone", "the user locks the phone")
        for _ in 1..<number { try world.take("the user enters a wrong passcode", "1 day passes") }
        try world.take("the user enters a wrong passcode")
        #expect(world.phone.lockScreen.wait == .seconds(seconds))
        try world.take("1 day passes", "the user enters the passcode")
        #expect(!world.phone.isLocked)
    }

    @Test func aMissingKeyReadsAsNullAndAnInvalidatedOneIsUnrecoverable() throws {
        var world = try JudgedWorld("an Android phone", "biometric unlock is set up", "the stranger enrolls")
        #expect(try world.simulation.system.readKey("nothing", context: nil) == nil)
        let error = #expect(throws: KeystoreError.self) {
            try world.simulation.system.readKey(VaultKeychain.biometricKey, context: nil)
        }
        #expect(error?.rawValue == "UnrecoverableKeyException")
    }
}
