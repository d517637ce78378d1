import AppInterface
import Phone

/// The tester's own app. It makes the calls that any app makes, and leaves the installed app and its prompt alone.
package struct TesterApp: Sendable {
    private static let sharedGroup: String = "TESTER.shared"
    private static let groups: [String] = ["TESTER.app", sharedGroup]
    private static let service: String = "tester"
    private static let contextName: String = "tester"

    package private(set) var lastStatus: KeychainStatus?
    private var calls: CallState = CallState()

    /// That of its last call which had to authenticate.
    package var context: AuthenticationContext { calls.contexts[.named(Self.contextName)] ?? AuthenticationContext() }

    /// As it is stored, whether or not it could be read now.
    package static func item(named name: String, isShared: Bool = false, on phone: Phone) -> ProtectedValue? {
        let query = ItemQuery(entitlements: isShared ? [sharedGroup] : groups, service: service, account: name)
        return try? phone.keychain.rows(matching: query)[0].value
    }

    package static func rows(on phone: Phone) -> [KeychainRow] {
        (try? phone.keychain.rows(matching: ItemQuery(entitlements: groups, service: nil, account: nil))) ?? []
    }

    mutating func perform(_ operation: KeychainOperation, on name: String, _ system: inout PhoneSystem) {
        let call = Self.call(for: operation, on: name, &system)
        var own = system
        own.entitlements = Self.entitlements(for: operation)
        own.calls = calls
        own.faults = StorageFaults()
        own.log = CallLog()
        own.callerIsInFront = true
        own.phone.prompt = nil
        own.phone.permission = Permission()
        // After a miss, the tester may still use the passcode.
        own.phone.promptsAllowRetries = true

        let (status, note) = Self.make(call, for: operation, &own)

        own.phone.prompt = system.phone.prompt
        own.phone.permission = system.phone.permission
        own.phone.promptsAllowRetries = system.phone.promptsAllowRetries
        system.phone = own.phone
        system.random = own.random
        calls = own.calls
        lastStatus = status
        if let note { system.note(note) }
        system.note(.keychainAnswered(status))
    }

    private static func entitlements(for operation: KeychainOperation) -> [String] {
        switch operation {
        case .simple(.readBySibling): ["TESTER.sibling", sharedGroup]
        case .simple(.readByAnotherApp): ["OTHER.app"]
        default: groups
        }
    }

    private static func call(for operation: KeychainOperation, on name: String, _ system: inout PhoneSystem)
        -> KeychainCall
    {
        let item = ItemDictionary(service: service, account: name)
        let plain = item.with(.accessible, .text(Accessibility.whenUnlocked.code))
        func add(_ attributes: ItemDictionary) -> KeychainCall {
            .add(attributes.with(.data, .bytes(system.random.bytes(16))))
        }
        switch operation {
        case .store(let accessibility, let flags):
            return add(
                item.with(.accessControl, .accessControl(AccessControl(accessibility: accessibility, flags: flags))))
        case .simple(.storeShared): return add(plain.with(.accessGroup, .text(sharedGroup)))
        case .simple(.storeInForeignGroup): return add(plain.with(.accessGroup, .text(system.accessGroup)))
        case .simple(.storeAmbiguously):
            let control = AccessControl(accessibility: .whenUnlocked, flags: [.biometryAny, .or, .devicePasscode])
            return add(plain.with(.accessControl, .accessControl(control)))
        case .simple(.update), .updateByScanning:
            return .update(item, to: [ItemKey.data.rawValue: .bytes(system.random.bytes(16))])
        case .simple(.delete): return .delete(item)
        case .simple(.search): return .copyMatching(item.with(.returnAttributes, .flag(true)))
        case .simple, .readByScanning: return .copyMatching(item)
        }
    }

    private static func make(_ call: KeychainCall, for operation: KeychainOperation, _ system: inout PhoneSystem) -> (
        KeychainStatus, PhoneNote?
    ) {
        var holdsProof: Bool { system.calls.contexts[.named(contextName)]?.proofs(on: system.phone).isEmpty == false }
        if operation == .simple(.readWithInvalidatedContext) { system.invalidate(context: contextName) }
        if operation == .simple(.readWithInvalidatedContext) || operation == .simple(.readWithSameContext) {
            let note = PhoneNote.contextWasAsked(isAuthenticated: holdsProof)
            return (system.status(of: call, Authentication(context: contextName, mayPrompt: false)), note)
        }
        // A call that needs no proof leaves the last context as it is.
        let unasked = system.status(of: call, Authentication(mayPrompt: false))
        guard unasked == .errSecInteractionNotAllowed, !system.phone.isLocked else { return (unasked, nil) }
        if operation == .simple(.readAndCancel) {
            return (system.status(of: call, Authentication(), endingIn: .userCancel), nil)
        }
        let proof = operation.proof
        guard proof.scan != nil || proof.passcode || operation == .simple(.readByReuse) else { return (unasked, nil) }
        system.release(context: contextName)
        guard operation == .simple(.readByReuse) else {
            return (system.status(of: call, Authentication(context: contextName), proving: proof), nil)
        }
        let status = system.status(
            of: call, Authentication(context: contextName, reuse: Proofs.longestReuse, mayPrompt: false))
        return (status, .unlockWasAsked(wasReused: holdsProof))
    }
}

/// What the tester offers at a prompt.
private typealias Proof = (scan: Person?, passcode: Bool)

extension KeychainOperation {
    fileprivate var proof: Proof {
        switch self {
        case .readByScanning(let person, let withPasscode): (person, withPasscode)
        case .updateByScanning(let person): (person, false)
        case .simple(.readWithPasscode): (nil, true)
        case .simple, .store: (nil, false)
        }
    }
}

extension PhoneSystem {
    /// Answers each prompt at once, and ends one that takes nothing of what is offered.
    fileprivate mutating func status(
        of call: KeychainCall, _ authentication: Authentication, proving proof: Proof = (nil, false),
        endingIn cause: LAError = .authenticationFailed
    ) -> KeychainStatus {
        if case .answered(.keychain(let status, _)) = begin(.keychain(call.authenticated(by: authentication))) {
            return status
        }
        var scanner = proof.scan
        while let prompt = phone.prompt {
            let report =
                if prompt.kind.takesScan, let person = scanner.take() {
                    phone.scanAtPrompt(person, random: &random)
                } else if prompt.kind.takesPasscode, proof.passcode {
                    phone.enterPasscodeAtPrompt(random: &random) ?? phone.endPrompt(cause)
                } else {
                    phone.endPrompt(cause)
                }
            if case .answered(_, .keychain(let status, _)) = event(for: report) { return status }
        }
        return .errSecAuthFailed
    }
}

extension KeychainCall {
    fileprivate func authenticated(by authentication: Authentication) -> KeychainCall {
        switch self {
        case .copyMatching(let query): .copyMatching(query.with(.context, .context(authentication)))
        case .update(let query, let changes): .update(query.with(.context, .context(authentication)), to: changes)
        case .add, .delete: self
        }
    }
}
