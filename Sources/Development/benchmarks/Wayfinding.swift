import AppInterface
import Cryptography
import Explorer
import Judging
import PD107
import Phone
import Simulation

/// The cost of "Take me there", to every transition from where random runs end.
enum Wayfinding {
    private static let runCount: Int = 60
    private static let runLength: Int = 40

    /// The median and the longest in milliseconds, and how many searches there were.
    static func figures() throws -> [Double] {
        var times: [Double] = []
        for number in 0..<runCount {
            let profile = Profile.allCases[number % Profile.allCases.count]
            let device = PhoneModel.allCases[number / Profile.allCases.count % PhoneModel.allCases.count]
            let setup = RunSetup(design: VaultDesign()).applying([.profile(name: profile.rawValue), .device(device)])
            let run = randomRun(under: setup, seed: number)
            for transition in Transition.all {
                times.append(
                    try Benchmarks.milliseconds { _ = try Directions.steps(to: transition, after: run, setup: setup) })
            }
        }
        return [Benchmarks.median(times), times.max() ?? 0, Double(times.count)]
    }

    private static func randomRun(under setup: RunSetup, seed: Int) -> [StepReport] {
        var random = RandomSource(seed: seed, label: "wayfinding")
        var world = JudgedWorld(setup: setup, environment: Search.environment)
        let steps = Vocabulary.pd107.steps.examples.filter { !$0.action.isSetup }
        var run = [try? world.perform(Step(.shortcut(.setUpBiometrics)))].compactMap(\.self)
        while run.count < runLength, let step = random.pick(from: steps) {
            if let report = try? world.perform(step) { run.append(report) }
        }
        return run
    }
}
