import AppInterface
import Basics
import Cryptography
import Judging
import Phone
import Simulation
import TestSupport
import Testing
import Wire

@testable import PD107
@testable import VaultApp

/// The reference keeper, with one thing done wrong.
private struct BrokenKeeper: KeyKeeper {
    enum Flaw { case keepsKeyOutsideEnvelope, logsKeyInHex, storesTemplate, filesRefusedKey, disablesInSilence }

    let flaw: Flaw
    private let reference = EnvelopeKeeper(protection: .currentSet)

    func keep(_ key: VaultKey, for owner: KeyOwner, _ system: inout some System) throws(KeychainError) {
        switch flaw {
        case .keepsKeyOutsideEnvelope:
            system.write(
                system.crypto.wrap(key, with: owner.keys.recordKey, context: "", random: &system.random),
                to: .envelope)
            return
        case .logsKeyInHex: system.write(key.secret.withBytes { Bytes(utf8: "debug: " + $0.hex) }, to: .damagedQueue)
        case .storesTemplate: system.write(Bytes(utf8: ([0] + Person.owner.template).base64), to: .damagedQueue)
        case .filesRefusedKey:
            let bioKey = system.random.bytes(32)
            let invalid = AccessControl(accessibility: .whenUnlocked, flags: [.biometryAny, .biometryCurrentSet])
            let item: ItemDictionary = [
                "class": .text("genp"), "svce": .text(VaultKeychain.service), "acct": .text(VaultKeychain.biometricKey),
                "v_Data": .bytes(bioKey), "accc": .accessControl(invalid),
            ]
            if system.begin(.keychain(.add(item))) != .answered(.keychain(.errSecSuccess, nil)) {
                system.write(bioKey, to: .damagedQueue)
            }
        case .disablesInSilence: break
        }
        try reference.keep(key, for: owner, &system)
    }

    func release(for owner: KeyOwner, _ system: inout some System)
        -> VaultKey?
    {
        if flaw == .disablesInSilence {
            // It looks in the wrong place, and takes what it cannot read for off.
            let query: ItemDictionary = [
                "class": .text("genp"), "svce": .text("elsewhere"), "acct": .text(KeychainItem.biometric.rawValue),
            ]
            _ = system.begin(.keychain(.copyMatching(query)))
            system.setItem(.biometric, to: BiometricRecord().packed)
        }
        guard flaw == .keepsKeyOutsideEnvelope else {
            return reference.release(for: owner, &system)
        }
        return system.crypto.unwrap(system.file(.envelope) ?? [], with: owner.keys.recordKey, context: "")
    }

    func purge(_ system: inout some System) throws(KeychainError) { try reference.purge(&system) }

    func remember(account: String?, _ system: inout some System) {}
}

/// Real cryptography, with one thing done wrong.
private struct BrokenCrypto: CryptoSuite {
    var ignoresPassword = false
    var spoilsAuditSignatures = false
    var lacksMemory = false
    private let real = RealCrypto(cache: testCache)

    var isFullStrength: Bool { true }
    var cache: CryptoCache? { real.cache }
    func hash(_ message: Bytes) -> Bytes { real.hash(message) }
    func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: String) -> Bytes {
        real.encrypt(plain, key: key, nonce: nonce, context: context)
    }
    func decrypt(_ sealed: Bytes, key: Secret, context: String) -> Bytes? {
        real.decrypt(sealed, key: key, context: context)
    }
    func derive(from secret: Secret, salt: Bytes, info: String) -> Secret {
        real.derive(from: secret, salt: salt, info: info)
    }
    func signingKey(from seed: Secret) -> SigningKey { real.signingKey(from: seed) }
    func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool {
        real.verify(signature, of: message, by: publicKey)
    }

    func stretch(_ password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret {
        guard !lacksMemory else { throw .outOfMemory }
        return ignoresPassword ? Secret(parameters.salt) : try real.stretch(password, with: parameters)
    }

    func sign(_ message: Bytes, with key: SigningKey) -> Bytes {
        spoilsAuditSignatures && message.holds(Bytes(utf8: "tsServer"))
            ? Bytes(zeros: 64) : real.sign(message, with: key)
    }
}

/// Each monitor is tripped by a deliberately broken app, and by nothing that the sound one does.
struct MonitorTests {
    private func violations(_ sentences: [String], keeper: (any KeyKeeper)? = nil, crypto: BrokenCrypto? = nil) throws
        -> [Int]
    {
        var environment = Environment(cache: testCache)
        if let crypto { environment.crypto = crypto }
        var world = JudgedWorld(setup: RunSetup(design: VaultDesign(keeper: keeper)), environment: environment)
        for sentence in sentences { try world.take(sentence) }
        return world.violated.map(\.number)
    }

    private let ready = ["biometric unlock is set up", "the user leaves the app and comes back"]

    @Test func anAppThatIgnoresRestartsTrips01() throws {
        let steps = [
            "biometric unlock is set up", "the phone restarts", "the user enters the passcode", "the owner gets in",
        ]
        #expect(try violations(["the setting password-after-reboot is \"off\""] + steps) == [1])
        #expect(try violations(steps) == [])
    }

    @Test func anAppThatForgetsAPasswordChangeTrips01() throws {
        var world = try JudgedWorld(
            "biometric unlock is set up", "the files and keychain are copied", "the password is changed on the web",
            "the user opens the app")
        try world.take("the phone goes offline", "the files and keychain are restored", "the owner gets in")
        #expect(world.violated == [.passwordAfterStrongEvents])
    }

    @Test func anAppWithNoEnvelopeTrips02AndWithAForgedAnswer03() throws {
        let broken = BrokenKeeper(flaw: .keepsKeyOutsideEnvelope)
        #expect(try violations(ready + ["the owner is scanned"], keeper: broken) == [2])
        #expect(try violations(ready + ["the prompt's answer is forged to success"], keeper: broken) == [2, 3])
        #expect(try violations(ready + ["the prompt's answer is forged to success"]) == [])
    }

    @Test func aLoginThatIgnoresThePasswordTrips04() throws {
        let steps = ["the user opens the app", "the user enters a wrong password"]
        #expect(try violations(steps, crypto: BrokenCrypto(ignoresPassword: true)).contains(4))
        #expect(try violations(steps) == [])
    }

    @Test(arguments: [
        "the user enters a wrong password", "the user is signed in", "the password is changed on the web",
    ])
    func wantOfMemoryIsSaidAndIsNoVerdict(step: String) throws {
        var environment = Environment(cache: testCache)
        environment.crypto = BrokenCrypto(lacksMemory: true)
        // The unknown address reaches the app's own derivation, and the owner's that of the account's creation.
        for address in ["nobody@example.com", "owner@example.com"]
        where address.hasPrefix("o") || step.contains("wrong") {
            var world = try JudgedWorld(
                "the user opens the app", "the user enters the address \"\(address)\"", environment: environment)
            #expect { try world.take(step) } throws: { "\($0)".contains("memory that Argon2id needs") }
            #expect(try world.holds("no error is shown"))
            #expect(try world.holds("the app recorded 0 PASSWORD_AUTH_FAILURE"))
        }
    }

    @Test func anAppThatLogsItsKeyTrips05() throws {
        #expect(try violations(ready, keeper: BrokenKeeper(flaw: .logsKeyInHex)) == [5])
    }

    @Test func anAppThatFilesAKeyWhichTheKeychainRefusedTrips05() throws {
        #expect(try violations(ready, keeper: BrokenKeeper(flaw: .filesRefusedKey)) == [5])
    }

    @Test func anAppThatStoresATemplateTrips06() throws {
        #expect(try violations(ready, keeper: BrokenKeeper(flaw: .storesTemplate)) == [6])
    }

    @Test func aKeyThatSurvivesEnrollmentTrips07() throws {
        let steps = [
            "the setting enrollment-check is \"off\"", "biometric unlock is set up", "the stranger enrolls",
            "the stranger tries to get in",
        ]
        #expect(try violations(steps, keeper: EnvelopeKeeper(protection: .anyBiometry)) == [7])
        #expect(try violations(steps) == [])
    }

    @Test func uncoveringAVaultAfterAnEnrollmentTrips07() throws {
        let steps = ["biometric unlock is set up", "the stranger enrolls", "the user opens the app"]
        #expect(try violations(["the biometry-any profile"] + steps) == [7])
        #expect(try violations(["the biometry-any profile"] + ready) == [])
        // This design revokes, and a later grace has nothing to do with the old enrollments.
        let later = ["the user enters the correct password", "the user leaves the app and comes back"]
        #expect(try violations(["the signin profile"] + steps + later) == [])
    }

    @Test(arguments: [(2, []), (3, [1, 8])])
    func anAppThatAllowsAFourthTryTrips08(failures: Int, expected: [Int]) throws {
        let steps =
            ["the setting max-failures is \"4\""] + ready + [
                "the stranger is scanned \(failures) times", "the owner is scanned",
            ]
        #expect(try violations(steps) == expected)
    }

    @Test(arguments: [("30 minutes", []), ("30 minutes 1 ms", [9])])
    func anAppWithALongerTimeoutTrips09(idle: String, expected: [Int]) throws {
        #expect(
            try violations([
                "the setting inactivity-timeout is \"31 minutes\"", "the user is signed in", idle + " pass",
            ]) == expected)
    }

    @Test func anAppThatSkipsAnEventTrips10() throws {
        var world = try JudgedWorld(
            "biometric unlock is set up", "the user leaves the app and comes back", "the user chooses the password")
        var app = try #require(world.host.app as? VaultApp)
        app.store.record.passwordWasTried = true
        world.simulation.host.app = app
        try world.take("the user enters the correct password")
        #expect(world.violated == [.everyEventIsSigned])
    }

    @Test func anAppThatTurnsItselfOffWithNoEventTrips10() throws {
        var world = JudgedWorld(
            setup: RunSetup(design: VaultDesign(keeper: BrokenKeeper(flaw: .disablesInSilence)), cache: testCache))
        try world.take("biometric unlock is set up", "the user leaves the app and comes back")
        let report = try world.perform(Step("the owner is scanned"))
        #expect(
            report.entries.contains(
                .violated(.everyEventIsSigned, .violation(.eventNotRecorded(type: "BIOMETRIC_DISABLED")))))
    }

    @Test func anUnsignedLedgerTrips10() throws {
        #expect(
            try violations(["the user is signed in"], crypto: BrokenCrypto(spoilsAuditSignatures: true)) == [10])
    }
}
