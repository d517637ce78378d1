import Judging
import PD107
import Phone
import TestSupport
import Testing
import VaultApp

@testable import Workbench

extension Workbench {
    fileprivate mutating func followHint() {
        let command = Guide.next(in: world).command
        let isPassword = stage.screen.field == .password
        perform(command)
        if command == .fillInSecret, isPassword { perform(.submitField(.password)) }
    }
}

struct GuideTests {
    @Test func followingTheHintLeadsToAnUnlockThenTheLockoutAndTheRevocation() {
        var workbench = Workbench()
        for _ in 0..<23 {
            let tally = workbench.world.recordedEvents
            #expect(tally.count(of: .biometricFailure) == 0 || tally.count(of: .biometricSuccess) == 1)
            workbench.followHint()
        }
        let tally = workbench.world.recordedEvents
        #expect(tally.count(of: .biometricFailure) == 3)
        #expect(tally.count(of: .revoked) == 1)
    }

    @Test(arguments: ["bank", "notes", "password-manager"], PhoneModel.allCases.filter { $0 != .noSensor })
    func theHintsOfAShippedDesignReachTheThiefAndEnd(design: String, device: PhoneModel) throws {
        expectWholeTour(under: try RunSetup.shipped(design).applying([.device(device)]))
    }

    @Test(arguments: Profile.allCases)
    func theHintsOfABuiltInProfileReachTheThiefAndEnd(profile: Profile) {
        expectWholeTour(under: RunSetup().applying([.profile(name: profile.rawValue)]))
    }

    private func expectWholeTour(under setup: RunSetup) {
        var workbench = Workbench(setup)
        var hints: [String] = []
        while hints.count < 50, Guide.next(in: workbench.world).command != .open(.stories) {
            hints.append(Guide.next(in: workbench.world).text.english)
            workbench.followHint()
        }
        #expect(hints.count < 50, "\(hints.suffix(30))")
        #expect(workbench.world.phone.sensor.enrolled.contains(.stranger))
    }
}
