import Backend
import Basics
import Cryptography
import Testing
import Wire

struct RegistrationRateTests {
    private var backend: Backend<MemoryStore, SoftwareSigner>

    init() {
        var options = BackendOptions(demoIdentities: [], servesDemoAccounts: false)
        options.registration = .limited(perHour: 60)
        let secret = Secret(Bytes(zeros: 32))
        backend = Backend(
            store: MemoryStore(), signer: SoftwareSigner(seed: secret, crypto: RealCrypto()), rootSecret: secret,
            options: options, crypto: RealCrypto(), random: RandomSource(seed: 1, label: "test"))
    }

    private mutating func register(_ number: Int, at time: Milliseconds) -> Response {
        let credentials = Credentials(
            salt: [1], verifier: [2], kdf: StretchParameters(salt: Bytes(zeros: 16)), wrappedKey: [0])
        let account = credentials.json.adding(JSON(["identity": "user\(number)@example.com", "notes": ""]))
        return backend.respond(to: Request(.register, account), at: time)
    }

    @Test mutating func theAllowanceComesBackEvenlyAndNeverPilesUp() {
        #expect((0..<60).allSatisfy { register($0, at: .days(9)).status == 201 })
        #expect(register(60, at: .days(9)).json?["retryAfterMs"]?.integer == .minutes(1))
        #expect(register(60, at: .days(9) + .minutes(1) - 1).status == 429)
        #expect([60, 61].map { register($0, at: .days(9) + .minutes(1)).status } == [201, 429])
        #expect(backend.store.takeHeldEvents().count == 61)
    }

    @Test mutating func anHourOfAskingConfirmsNoMoreThanTheAllowancePaysFor() {
        _ = register(0, at: 0)
        let answers = (0..<3600).map { register(0, at: .hours(5) + .seconds($0)).status }
        // Two from the full allowance, and two from what comes back in that hour.
        #expect(answers.count { $0 == 409 } == 4)
    }
}
