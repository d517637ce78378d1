import Cryptography
import Explorer
import PD107
import Phone
import Scenarios
import Simulation
import TestSupport
import Testing

struct ExplorerTests {
    private func search(_ name: Focus.Name, _ changes: [SetupChange] = [], threads: Int = 2, depth: Int? = nil)
        -> SearchResult
    {
        var setup = RunSetup()
        for change in changes { setup.apply(change) }
        var focus = Focus(name, setup: setup)
        focus.depthLimit = depth ?? focus.depthLimit
        return Search(focus, options: Search.Options(threads: threads)).run()
    }

    /// Without the measured spans in a decision's grounds, which no later step reads, and without the guarantees,
    /// which depend on who holds the phone and which `check` does not judge.
    private func answer(of start: JudgedWorld, to move: Move, _ fingerprinter: Fingerprinter) -> (
        [TraceEntry], Fingerprint
    )? {
        var world = start
        guard move.applies(to: world), let report = try? world.perform(Step(move.action)) else { return nil }
        let entries = report.entries.filter { entry in
            switch entry {
            case .app(.decided), .broke: false
            default: true
            }
        }
        return (entries, fingerprinter.read(world).fingerprint)
    }

    @Test(arguments: Focus.Name.allCases.dropLast(2), [(PhoneModel.touchID, Profile.pd107), (.android, .signin)])
    func worldsWithOneFingerprintAnswerEveryStepAlike(name: Focus.Name, design: (PhoneModel, Profile)) {
        let focus = Focus(name, setup: RunSetup(.device(design.0), .profile(design.1)))
        let fingerprinter = Fingerprinter(focus)
        var firsts: [Fingerprint: (world: JudgedWorld, path: [Action])] = [:]
        var compared: Set<Fingerprint> = []
        var random = RandomSource(seed: 1, label: name.rawValue)
        for seed in 0..<25 {
            var setup = focus.setup
            setup.apply(.seed(seed))
            var world = JudgedWorld(setup: setup, environment: Search.environment)
            var path = [Action]()
            for _ in 0..<30 {
                guard
                    let move = path.isEmpty
                        ? focus.moves[0] : random.pick(from: focus.moves.filter { $0.applies(to: world) }),
                    (try? world.perform(Step(move.action))) != nil
                else { continue }
                path.append(move.action)
                let reading = fingerprinter.read(world)
                let fingerprint = reading.fingerprint
                guard focus.caps.admit(world, read: reading) else { break }
                guard let first = firsts[fingerprint] else {
                    firsts[fingerprint] = (world, path)
                    continue
                }
                guard first.path != path, first.world.setup.seed != seed, compared.insert(fingerprint).inserted else {
                    continue
                }
                for move in focus.moves {
                    let left = answer(of: first.world, to: move, fingerprinter)
                    let right = answer(of: world, to: move, fingerprinter)
                    #expect(
                        left?.0 == right?.0 && left?.1 == right?.1,
                        "\(move.action.sentence) after \(first.path.map(\.sentence)) and \(path.map(\.sentence))")
                }
            }
        }
        #expect(compared.count >= 5)
    }

    @Test func theResultIsTheSameOnAnyNumberOfThreads() {
        let results = [1, 3].map { search(.lockout, [.setting(.maxFailures, "4")], threads: $0) }
        #expect(results[0].states == results[1].states && results[0].transitions == results[1].transitions)
        #expect(results[0].counterexamples == results[1].counterexamples && !results[0].counterexamples.isEmpty)
    }

    @Test func aSearchIsCompleteOnlyWhenNoNewStateAppears() {
        let whole = search(.prompts)
        #expect(whole.ending == .complete && whole.counterexamples.isEmpty)
        #expect(search(.prompts, depth: 3).ending == .depthLimit(3))
        let halted = Search(Focus(.prompts, setup: RunSetup()))
        #expect(halted.run { $0.states > 10 ? .interrupt : nil }.ending == .halted(.interrupt))
    }

    @Test(arguments: [
        (Focus.Name.lockout, SetupChange.setting(.maxFailures, "4"), Invariant.threeFailures, 7),
        (.time, .setting(.inactivityTimeout, "31 minutes"), .thirtyMinutes, 2),
        (.time, .setting(.passwordAfterReboot, "off"), .passwordAfterStrongEvents, 5),
        (.revocation, .profile(.biometryAny), .enrollmentChangeRevokes, 3),
        (.tampering, .profile(.plaintext), .noSecretInTheClear, 1),
    ])
    func aFlawGivesAShortestScenarioThatPassesWithRealCryptography(
        name: Focus.Name, flaw: SetupChange, invariant: Invariant, length: Int
    ) throws {
        let found = search(name, [flaw], depth: length).counterexamples
        let counterexample = try #require(found.first { $0.property == .invariant(invariant) })
        #expect(
            counterexample.steps.count == length && counterexample.feature.hasSuffix("\(invariant.id) is violated\n"))
        for each in found { #expect(Runner().run(try scripts(each.feature)).map(\.passed) == [true]) }
    }

    @Test func theLockoutFocusWaitsOutEachBackoffUpToTheThirdFailure() throws {
        let focus = Focus(.lockout, setup: RunSetup(.profile(.signin)))
        var world = JudgedWorld(setup: focus.setup, environment: Search.environment)
        try world.take("biometric unlock is set up", "the user locks the vault")
        for _ in 0..<3 {
            for move in focus.moves where move.applies(to: world) {
                if case .wait = move.action { try world.perform(Step(move.action)) }
            }
            try world.take("the user asks for biometric unlock", "the stranger is scanned")
        }
        #expect(world.monitors.entry.suspicions.reachedFailureLimit)
        #expect(focus.caps.admit(world, read: Fingerprinter(focus).read(world)))
    }

    @Test func aStateWithNoWayBackIsFound() throws {
        let waits = (0..<6).flatMap { _ in ["8 hours pass", "the user enters a wrong passcode"] }
        let steps = try (["the user locks the phone", "the user enters a wrong passcode 4 times"] + waits).map {
            try Step($0)
        }
        let world = try Search.world(after: steps, setup: RunSetup())
        for name in [Focus.Name.account, .walks] {
            let result = Search(Focus(name, after: steps, in: world), options: Search.Options(walks: 2)).run()
            #expect(result.counterexamples.map(\.property) == [.recovery])
        }
    }

    @Test func anInvariantThatWasNeverTestedIsNoSuccess() {
        let result = CheckResult(searches: [search(.prompts, [.device(.noSensor)])], isWhole: true)
        #expect(result.counterexamples.isEmpty && result.unreached.contains(.threeFailures) && result.failed)
    }
}
