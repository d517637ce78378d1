import AppInterface
import Basics
import Cryptography
import Judging
import PD107
import Simulation
import TestSupport
import Testing

@testable import Phone

struct EnclaveTests {
    /// Tries every key that the enclave holds on the row, with no proof and no check in the way.
    private func opensByForce(_ value: ProtectedValue, _ enclave: SecureEnclave) -> Bool {
        let classKeys = Accessibility.allCases.compactMap { enclave.classKeys[$0] }
        let inner =
            value.wrappedKeys
            + value.wrappedKeys.flatMap { wrapped in
                enclave.gateKeys.compactMap { enclave.crypto.open(wrapped, with: $0, context: "gate") }
            }
        return inner.contains { wrapped in
            classKeys.contains { value.open(innerKey: wrapped, with: $0, crypto: enclave.crypto) != nil }
        }
    }

    @Test(arguments: ["the stranger enrolls", "all enrollments are removed", "the passcode is removed"])
    func anOldItemCannotBeDecryptedEvenByCodeThatSkipsEveryCheck(change: String) throws {
        var world = try JudgedWorld("biometric unlock is set up")
        let row = try #require(world.bioKeyRow)
        #expect(opensByForce(row, world.phone.enclave))
        try world.take(change)
        #expect(world.bioKeyRow == row)
        #expect(!opensByForce(row, world.phone.enclave))
    }

    @Test func aLockedPhoneDoesNotHoldTheClassKey() throws {
        let world = try JudgedWorld("biometric unlock is set up", "the user locks the phone")
        #expect(!opensByForce(try #require(world.bioKeyRow), world.phone.enclave))
    }

    @Test func aMatchIsSpentOnceAndCannotBeInvented() throws {
        let world = try JudgedWorld("biometric unlock is set up")
        let row = try #require(world.bioKeyRow)
        var enclave = world.phone.enclave
        var random = world.simulation.system.random
        let issued = enclave.prove(scanning: .owner, random: &random)
        let proof = try #require(issued)
        #expect(throws: EnclaveError.proofIsRefused) {
            try enclave.reveal(row, spending: [MatchProof(token: Bytes(zeros: 16), isBiometric: true)])
        }
        #expect(try enclave.reveal(row, spending: [proof]).count == 32)
        #expect(throws: EnclaveError.proofIsRefused) { try enclave.reveal(row, spending: [proof]) }
    }

    @Test func theDomainStateNeverReturnsAndDiffersForEachApp() throws {
        var world = try JudgedWorld("an iPhone with Touch ID")
        var seen = [world.phone.domainState(for: "a"), world.phone.domainState(for: "b")]
        for change in ["the partner enrolls", "the partner's enrollment is removed"] {
            try world.take(change)
            seen.append(world.phone.domainState(for: "a"))
        }
        #expect(Set(seen.compactMap(\.self)).count == 4)
        try world.take("another app's prompt misses 5 times")
        #expect(world.phone.domainState(for: "a") == nil)
    }

    @Test func storingAnItemTheWayTheArticleDoesGivesErrSecParam() {
        let world = JudgedWorld()
        var keychain = world.phone.keychain
        var random = world.simulation.system.random
        var item = ItemQuery(entitlements: ["app"], service: "s", account: "token")
        item.fields.accessControl = AccessControl(
            accessibility: .whenUnlockedThisDeviceOnly, flags: [.biometryAny, .or, .devicePasscode])
        var ambiguous = item
        ambiguous.fields.accessibility = .whenUnlockedThisDeviceOnly
        #expect(throws: KeychainStatus.errSecParam) {
            try keychain.add(ambiguous, at: 0, enclave: world.phone.enclave, random: &random)
        }
        #expect(throws: Never.self) { try keychain.add(item, at: 0, enclave: world.phone.enclave, random: &random) }
    }

    @Test func aSearchSeesOnlyTheCallersGroupsAndAnUpdateReplacesTheValue() throws {
        let world = JudgedWorld()
        var keychain = world.phone.keychain
        var enclave = world.phone.enclave
        var random = world.simulation.system.random
        for (group, account) in [("mine", "a"), ("mine", "b"), ("theirs", "c")] {
            let item = ItemQuery(entitlements: [group], service: "s", account: account)
            try keychain.add(item, at: 0, enclave: enclave, random: &random)
        }
        let found = try keychain.rows(matching: ItemQuery(entitlements: ["mine"], service: "s", account: nil))
        #expect(try found.map { try keychain.attributes(of: $0, enclave: enclave).name } == ["s/a", "s/b"])
        try keychain.update([found[0]], to: ItemFields(data: [2]), at: 0, enclave: &enclave, random: &random)
        let row = try #require(
            keychain.rows(matching: ItemQuery(entitlements: ["mine"], service: "s", account: "a")).first)
        #expect(try keychain.value(of: row, spending: [], enclave: &enclave) == [2])
    }

    @Test func aLockedPhoneHoldsNoKeyToTheAttributesOfALockedClass() throws {
        var world = try JudgedWorld("keychain item \"token\" is stored as WhenUnlocked")
        let row = try #require(world.phone.keychain.table.rows.first)
        func opens() -> Bool {
            let enclave = world.phone.enclave
            let classKeys = Accessibility.allCases.compactMap { enclave.classKeys[$0] }
            return classKeys.contains { row.attributes(openedWith: $0, crypto: enclave.crypto) != nil }
        }
        #expect(opens())
        #expect(!row.packed.holds(Bytes(utf8: "token")))
        try world.take("the user locks the phone")
        #expect(!opens())
    }

    @Test func aPromptNeedsACallerInFront() {
        var phone = JudgedWorld().phone
        #expect(phone.openPrompt(.scan, callerIsInFront: false) == .apple(.notInteractive))
        #expect(phone.openPrompt(.scanOrPasscode, callerIsInFront: true) == nil)
    }
}
