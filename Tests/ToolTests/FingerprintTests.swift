import Cryptography
import Explorer
import Judging
import PD107
import Phone
import Simulation
import Testing

struct FingerprintTests {
    private typealias Arrival = (world: JudgedWorld, path: [Action])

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

    private func compare(_ one: Arrival, _ other: Arrival, in focus: Focus) {
        let fingerprinter = Fingerprinter(focus)
        for move in focus.moves {
            let left = answer(of: one.world, to: move, fingerprinter)
            let right = answer(of: other.world, to: move, fingerprinter)
            #expect(
                left?.0 == right?.0 && left?.1 == right?.1,
                "\(move.action.sentence) after \(one.path.map(\.sentence)) and \(other.path.map(\.sentence))")
        }
    }

    private func world(after sentences: [String], setup: RunSetup = RunSetup()) throws -> JudgedWorld {
        try Search.world(after: sentences.map { try Step($0) }, setup: setup)
    }

    @Test(
        arguments:
            Focus.Name.allCases.filter { $0 != .vocabulary && $0 != .walks },
        [(PhoneModel.faceID, Profile.pd107), (.touchID, .pd107), (.android, .signin)])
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
                compare(first, (world, path), in: focus)
            }
        }
        #expect(compared.count >= 5)
    }

    /// Random paths through so many steps seldom meet, so this tries each step, and compares all that meet.
    @Test(arguments: [
        (PhoneModel.faceID, ["biometric unlock is set up"]),
        (.android, ["the account has two-factor on", "biometric unlock is set up", "the phone is backed up"]),
    ])
    func theSameHoldsForTheWholeVocabulary(model: PhoneModel, opening: [String]) throws {
        let start = try world(after: opening, setup: RunSetup(.device(model)))
        let focus = Focus(.vocabulary, setup: start.setup)
        let fingerprinter = Fingerprinter(focus)
        var firsts: [Fingerprint: Arrival] = [fingerprinter.read(start).fingerprint: (start, [])]
        var comparisons = 0
        for move in focus.moves where move.applies(to: start) {
            var next = start
            guard (try? next.perform(Step(move.action))) != nil else { continue }
            let fingerprint = fingerprinter.read(next).fingerprint
            if let first = firsts[fingerprint] {
                compare(first, (next, [move.action]), in: focus)
                comparisons += 1
            } else {
                firsts[fingerprint] = (next, [move.action])
            }
        }
        #expect(comparisons >= 10)
    }

    /// Each pair of pasts looks alike until the steps that follow tell them apart.
    @Test(arguments: [
        (
            ["the user opens the phone's settings"], ["the time zone changes by -9 hours"],
            ["the time reaches 08:10", "the user opens the app"]
        ),
        (
            ["10 minutes pass", "the user opens the security settings"], ["the user opens the security settings"],
            ["the time reaches 08:35"]
        ),
        (
            ["the phone is backed up", "the backup is restored to a new phone", "the phone is erased"],
            ["the phone is backed up", "the phone is erased"],
            ["the backup is restored to the same phone", "the user opens the app"]
        ),
    ])
    func worldsThatLaterDifferHaveTwoFingerprints(one: [String], other: [String], later: [String]) throws {
        let fingerprinter = Fingerprinter(Focus(.vocabulary, setup: RunSetup()))
        let pasts = [one, other].map { ["biometric unlock is set up"] + $0 }
        let reasons = try pasts.map { try world(after: $0 + later).app?.reason }
        let fingerprints = try pasts.map { fingerprinter.read(try world(after: $0)).fingerprint }
        #expect(reasons[0] != reasons[1])
        #expect(fingerprints[0] != fingerprints[1])
    }
}
