import Cryptography
import Foundation
import History
import Judging
import PD107
import Phone
import Scenarios
import Sentences
import Simulation
import Storage
import Text

/// A run whose branches are spread evenly along its trunk, and the cost of saving and resuming it.
struct SavedRun {
    private var history: History = History(setup: RunSetup(design: VaultDesign(), cache: CryptoCache()))
    private let path: String

    /// For the short run and then the long one: milliseconds to save, milliseconds to resume, and bytes.
    /// The two alternate, so that noise hits both.
    static func figures() throws -> [Double] {
        let runs = try [SavedRun(steps: 100, branches: 20), SavedRun(steps: 1000, branches: 200)]
        defer { for run in runs { unlink(run.path) } }
        let saves = try (0..<41).map { _ in try runs.map { try $0.timeSaving() } }
        let resumes = try (0..<15).map { _ in try runs.map { try $0.timeResuming() } }
        return runs.indices.flatMap { index in
            let times = [saves, resumes].map { rounds in Benchmarks.median(rounds.map { $0[index] }) }
            return times + [Double(Files.size(of: runs[index].path) ?? 0)]
        }
    }

    private init(steps: Int, branches: Int) throws {
        path = try Files.claim(NSTemporaryDirectory() + "/unlocksim-bench", suffix: ".feature")
        let roundTrip: [Action] = [.app(.leave), .app(.open), .scan(.owner)]
        try history.apply(Step(.shortcut(.setUpBiometrics)))
        for index in 0..<(steps - 1) {
            if index.isMultiple(of: steps / branches) {
                let trunk = history.cursor
                try history.apply(Step(.wait(1)))
                try history.jump(to: trunk)
            }
            try history.apply(Step(roundTrip[index % roundTrip.count]))
        }
    }

    private func timeSaving() throws -> Double {
        try Benchmarks.milliseconds { try Files.write(history.feature(language: .english), to: path) }
    }

    /// Each time has a new cache, as a new process would. Only Argon2id, which would hide the rest, is done beforehand.
    private func timeResuming() throws -> Double {
        let environment = Environment(cache: CryptoCache())
        var warming = JudgedWorld(setup: RunSetup(design: VaultDesign()), environment: environment)
        try warming.perform(Step(.shortcut(.signIn)))
        return try Benchmarks.milliseconds {
            var reader = ScriptReader(vocabulary: .pd107)
            let tree = try reader.tree(in: TextFile.read(path), file: path)
            let resumed = try History(
                resuming: [tree], setup: RunSetup(design: VaultDesign()), environment: environment)
            guard resumed.nodes.count == history.nodes.count else { throw InputError("The run did not resume whole.") }
        }
    }
}
