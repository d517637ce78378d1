import AppInterface
import Basics
import Cryptography
import Explorer
import History
import Judging
import PD107
import Phone
import Scenarios
import Simulation
import Stories
import Synchronization
import TestSupport
import Testing
import VaultApp

@testable import Workbench

/// Cheap cryptography that can be made to answer otherwise than it did before.
private final class FickleCrypto: CryptoSuite {
    enum Mood { case steady, outOfMemory, forgetful }

    let mood = Mutex(Mood.steady)
    let isFullStrength = false
    let cache: CryptoCache? = nil
    private let cheap = CheapCrypto()

    func hash(_ message: Bytes) -> Bytes { cheap.hash(message) }
    func signingKey(from seed: Secret) -> SigningKey { cheap.signingKey(from: seed) }
    func sign(_ message: Bytes, with key: SigningKey) -> Bytes { cheap.sign(message, with: key) }
    func derive(from secret: Secret, salt: Bytes, info: String) -> Secret {
        cheap.derive(from: secret, salt: salt, info: info)
    }

    func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: String) -> Bytes {
        cheap.encrypt(plain, key: key, nonce: nonce, context: context)
    }

    func decrypt(_ sealed: Bytes, key: Secret, context: String) -> Bytes? {
        cheap.decrypt(sealed, key: key, context: context)
    }

    func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool {
        mood.withLock { $0 } != .forgetful && cheap.verify(signature, of: message, by: publicKey)
    }

    func stretch(_ password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret {
        guard mood.withLock({ $0 }) != .outOfMemory else { throw .outOfMemory }
        return cheap.stretch(password, with: parameters)
    }
}

struct ReplayTests {
    /// An earlier login has a world kept after it, and is never replayed.
    private let lateLogin = Array(repeating: "1 ms passes", count: 64) + ["the user is signed in", "1 minute passes"]

    @Test(arguments: [(FickleCrypto.Mood.outOfMemory, "could not be replayed"), (.forgetful, "went otherwise")])
    private func anUndoThatCannotBeReplayedSaysSoAndMovesNothing(mood: FickleCrypto.Mood, message: String) {
        let crypto = FickleCrypto()
        var environment = Environment(cache: testCache)
        environment.crypto = crypto
        var workbench = Workbench(history: History(setup: RunSetup(), environment: environment), defaults: RunSetup())
        for sentence in lateLogin { workbench.take(sentence) }

        crypto.mood.withLock { $0 = mood }
        workbench.perform(.undo)
        #expect(workbench.text.contains(message))
        #expect(workbench.history.depth == 66)
        #expect(workbench.world.vaultIsOpen)

        crypto.mood.withLock { $0 = .steady }
        workbench.perform(.undo)
        #expect(workbench.history.depth == 65)
        #expect(workbench.world.vaultIsOpen)
    }

    @Test func aStoryThatCannotGoBackStaysOnItsBeat() throws {
        let crypto = FickleCrypto()
        var environment = Environment(cache: testCache)
        environment.crypto = crypto
        var workbench = Workbench(history: History(setup: RunSetup(), environment: environment), defaults: RunSetup())
        workbench.play(Story(try scenario(lateLogin.map { "* " + $0 }.joined(separator: "\n"))))
        workbench.type(String(repeating: " ", count: lateLogin.count))
        crypto.mood.withLock { $0 = .outOfMemory }
        workbench.perform(.previousBeat)
        #expect(workbench.stage.notice?.isProblem == true)
        #expect(workbench.playback?.position == 66)
        #expect(workbench.storyIsOnTrack)
    }

    @Test func directionsDoNotStartFromAnotherPast() throws {
        var history = History(setup: RunSetup())
        try history.apply(Step("biometric unlock is set up"))
        #expect(try Directions.steps(to: Transition.all[0], after: history.reports, setup: history.setup) != nil)
        #expect(throws: Refusal.self) {
            try Directions.steps(to: Transition.all[0], after: history.reports, setup: RunSetup(.device(.noSensor)))
        }
    }

    /// The search replays a run under its own cryptography, which must tell the same story as the real one.
    @Test(arguments: 1...4)
    func aRandomRunReplaysUnderTheSearchsCryptography(seed: Int) throws {
        let setup = RunSetup(.profile(Profile.allCases[seed % 4]), .twoFactor)
        var real = JudgedWorld(setup: setup)
        var cheap = JudgedWorld(setup: setup, environment: Search.environment)
        var wanderer = Wanderer(seed: seed)
        for _ in 0..<150 {
            if let report = try? real.perform(wanderer.step(in: real)) { try cheap.replay(report) }
        }
        #expect(cheap.screen == real.screen)
        #expect(real.hasBegun)
    }
}
