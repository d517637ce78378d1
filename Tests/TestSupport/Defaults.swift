import Cryptography
import Judging
import PD107
import Scenarios
import Simulation

// Most tests are of PD-107's app, so these spare them from naming it.

/// One for the whole suite, which would otherwise spend most of its time in Argon2id.
package let testCache: CryptoCache = CryptoCache()

extension RunSetup {
    package init(_ changes: SetupChange...) {
        self = RunSetup(design: VaultDesign(), cache: testCache).applying(changes)
    }
}

extension JudgedWorld {
    package init(environment: Environment? = nil) { self.init(setup: RunSetup(), environment: environment) }
}

extension Runner {
    package init(keepsFrames: Bool = false) { self.init(setup: RunSetup(), keepsFrames: keepsFrames) }
}

extension ScriptReader {
    package init(words: TeamWords = TeamWords()) { self.init(vocabulary: .pd107, words: words) }
}

extension TeamWords {
    package init(files: [(name: String, text: String)]) throws { try self.init(files: files, vocabulary: .pd107) }
}

extension Step {
    package init(_ sentence: String) throws { self = try Vocabulary.pd107.steps.step(sentence) }
}
