import AppInterface
import Phone

/// What the tester's own app does with one item.
package enum KeychainOperation: Sendable, Hashable {
    case store(Accessibility, AccessFlags)
    case simple(Simple)
    case readByScanning(Person, withPasscode: Bool)
    case updateByScanning(Person)

    package enum Simple: String, Sendable, CaseIterable {
        case read = "is read"
        case readWithPasscode = "is read with the passcode"
        case readAndCancel = "is read and its prompt is canceled"
        case readByAnotherApp = "is read by another app"
        case readBySibling = "is read by a sibling app"
        case storeShared = "is stored in the shared access group"
        case storeInForeignGroup = "is stored in another team's access group"
        case storeAmbiguously = "is stored with both a class and an access control"
        case update = "is updated"
        case search = "is searched for"
        case delete = "is deleted"
    }
}

/// The tester's own app, which tries the keychain directly and leaves the installed app alone.
package struct TesterApp: Sendable {
    private static let sharedGroup: String = "TESTER.shared"
    private static let groups: [String] = ["TESTER.app", sharedGroup]
    private static let service: String = "tester"

    package private(set) var lastStatus: KeychainStatus?

    /// As it is stored, whether or not it could be read now.
    package static func item(named name: String, isShared: Bool = false, on phone: Phone) -> ProtectedValue? {
        let query = ItemQuery(entitlements: isShared ? [sharedGroup] : groups, service: service, account: name)
        return try? phone.keychain.row(matching: query).value
    }

    mutating func perform(_ operation: KeychainOperation, on name: String, _ system: inout PhoneSystem) {
        let query = ItemQuery(entitlements: Self.groups, service: Self.service, account: name)
        var status = KeychainStatus.errSecSuccess
        do { try system.attempt(operation, query, sharedGroup: Self.sharedGroup) } catch { status = error }
        lastStatus = status
        system.note(.keychainAnswered(status))
    }
}

extension PhoneSystem {
    fileprivate mutating func attempt(_ operation: KeychainOperation, _ query: ItemQuery, sharedGroup: String)
        throws(KeychainStatus)
    {
        var query = query
        switch operation {
        case .store(let accessibility, let flags):
            try add(
                query, accessible: flags.isEmpty ? accessibility : nil,
                control: flags.isEmpty ? nil : AccessControl(accessibility: accessibility, flags: flags))
        case .simple(.storeShared), .simple(.storeInForeignGroup):
            query.accessGroup = operation == .simple(.storeShared) ? sharedGroup : accessGroup
            try add(query, accessible: .whenUnlocked, control: nil)
        case .simple(.storeAmbiguously):
            let control = AccessControl(
                accessibility: .whenUnlockedThisDeviceOnly, flags: [.biometryAny, .or, .devicePasscode])
            try add(query, accessible: .whenUnlockedThisDeviceOnly, control: control)
        case .simple(.read): try read(query, spending: [])
        case .simple(.readByAnotherApp), .simple(.readBySibling):
            query.entitlements = operation == .simple(.readBySibling) ? ["TESTER.sibling", sharedGroup] : ["OTHER.app"]
            try read(query, spending: [])
        case .simple(.readWithPasscode):
            try read(query, spending: authenticate(for: query, scanning: nil, withPasscode: true))
        case .readByScanning(let person, let withPasscode):
            try read(query, spending: authenticate(for: query, scanning: person, withPasscode: withPasscode))
        case .simple(.readAndCancel):
            if try !gatesToPrompt(for: query).isEmpty { throw .errSecUserCanceled }
            try read(query, spending: [])
        case .simple(.update): try update(query, spending: [])
        case .updateByScanning(let person):
            try update(query, spending: authenticate(for: query, scanning: person, withPasscode: false))
        case .simple(.search):
            query.service = nil
            _ = try phone.keychain.search(query)
        case .simple(.delete): try phone.keychain.delete(query)
        }
    }

    private mutating func add(_ query: ItemQuery, accessible: Accessibility?, control: AccessControl?)
        throws(KeychainStatus)
    {
        let enclave = phone.enclave
        try phone.keychain.add(
            random.bytes(16), as: query, accessible: accessible, accessControl: control, enclave: enclave,
            random: &random)
    }

    private mutating func read(_ query: ItemQuery, spending proofs: [MatchProof]) throws(KeychainStatus) {
        _ = try phone.keychain.read(query, spending: proofs, enclave: &phone.enclave)
    }

    private mutating func update(_ query: ItemQuery, spending proofs: [MatchProof]) throws(KeychainStatus) {
        try phone.keychain.update(
            query, to: random.bytes(16), spending: proofs, enclave: &phone.enclave, random: &random)
    }

    /// Empty if the item needs no prompt.
    private func gatesToPrompt(for query: ItemQuery) throws(KeychainStatus) -> [Gate] {
        let gates = Array(try phone.keychain.row(matching: query).value.flags.alternatives.joined())
        guard gates.isEmpty || !phone.isLocked else { throw .errSecInteractionNotAllowed }
        return gates
    }

    /// The system asks only for what the item takes, and any failure at its prompt is `errSecAuthFailed`.
    private mutating func authenticate(for query: ItemQuery, scanning person: Person?, withPasscode: Bool)
        throws(KeychainStatus) -> [MatchProof]
    {
        let gates = try gatesToPrompt(for: query)
        var proofs: [MatchProof] = []
        if let person, gates.contains(where: \.isBiometric), let proof = phone.prove(scanning: person, random: &random)
        {
            proofs.append(proof)
        }
        if withPasscode, gates.contains(.devicePasscode), let proof = phone.proveWithPasscode(random: &random) {
            proofs.append(proof)
        }
        guard gates.isEmpty || !proofs.isEmpty else { throw .errSecAuthFailed }
        return proofs
    }
}
