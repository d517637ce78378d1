import Judging
import PD107
import Phone
import Simulation
import TestSupport
import Testing
import VaultApp

struct RandomWalkTests {
    private static let leavingPD107: [Action] = [.fault(.restoreEverything)]

    private func walk(_ setup: RunSetup, seed: Int, avoiding avoided: [Action]) -> (
        world: JudgedWorld, reports: [StepReport]
    ) {
        var world = JudgedWorld(setup: setup)
        var wanderer = Wanderer(seed: seed, avoiding: avoided)
        var reports: [StepReport] = []
        while reports.count < 250 {
            if let report = try? world.perform(wanderer.step(in: world)) { reports.append(report) }
        }
        for case .unlistedMove(let from, let to) in reports.flatMap(\.entries).map(\.appNote) {
            Issue.record("\(from) to \(to) is not in the table")
        }
        return (world, reports)
    }

    @Test(arguments: 1...24)
    func pd107HoldsOnTheIPhones(seed: Int) {
        var setup = RunSetup(.device(seed.isMultiple(of: 2) ? .faceID : .touchID))
        setup.world.promptsAllowRetries = seed.isMultiple(of: 3)
        setup.world.hasTwoFactor = seed.isMultiple(of: 5)
        let (world, reports) = walk(setup, seed: seed, avoiding: Self.leavingPD107)
        let path = reports.prefix((reports.firstIndex { !$0.violated.isEmpty } ?? -1) + 1).map(\.step.description)
        #expect(world.violated == [], "\(path.joined(separator: "\n"))")
        #expect(
            reports.contains { $0.tested.contains(.keyComesFromEnvelope) || $0.tested.contains(.noSessionWithoutProof) }
        )
    }

    @Test(arguments: PhoneModel.allCases, Profile.allCases)
    func everyWalkReplaysToTheSameTraceAndBytes(model: PhoneModel, profile: Profile) throws {
        let setup = RunSetup(.device(model), .profile(profile))
        let (world, reports) = walk(setup, seed: model.rawValue.count * 100 + profile.rawValue.count, avoiding: [])
        var replay = JudgedWorld(setup: setup)
        for report in reports { #expect(try replay.perform(Step(report.step.description)).entries == report.entries) }
        #expect(replay.phone.files == world.phone.files)
        #expect(replay.phone.keychain.table.rows == world.phone.keychain.table.rows)
        #expect(replay.backend.auditLog == world.backend.auditLog)
    }

    @Test func aRefusedStepChangesNothing() throws {
        var world = try JudgedWorld("biometric unlock is set up", "the user leaves the app and comes back")
        let files = world.phone.files
        #expect(throws: Refusal.self) { try world.take("the stranger is scanned 4 times") }
        #expect(world.failureCount == 0)
        #expect(world.phone.sensor.missCount == 0)
        #expect(world.phone.files == files)
    }
}
