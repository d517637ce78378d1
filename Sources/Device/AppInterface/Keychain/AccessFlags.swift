/// A constraint that the enclave enforces with a key of its own.
package enum Gate: Int, Sendable, CaseIterable {
    case biometryCurrentSet, biometryAny, devicePasscode

    private static let names: [String] = allCases.map { String(describing: $0) }

    package var name: String { Self.names[rawValue] }
    package var isBiometric: Bool { self != .devicePasscode }
}

/// `SecAccessControlCreateFlags`, with Apple's values.
package struct AccessFlags: OptionSet, Sendable, Hashable {
    package let rawValue: Int

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }

    package static let userPresence: AccessFlags = AccessFlags(rawValue: 1)
    package static let biometryAny: AccessFlags = AccessFlags(rawValue: 2)
    package static let biometryCurrentSet: AccessFlags = AccessFlags(rawValue: 8)
    package static let devicePasscode: AccessFlags = AccessFlags(rawValue: 16)
    package static let or: AccessFlags = AccessFlags(rawValue: 16384)
    package static let and: AccessFlags = AccessFlags(rawValue: 32768)

    package static let constraints: [(name: String, flag: AccessFlags)] = [
        ("userPresence", .userPresence), ("biometryAny", .biometryAny), ("biometryCurrentSet", .biometryCurrentSet),
        ("devicePasscode", .devicePasscode),
    ]

    package var name: String {
        Self.constraints.filter { contains($0.flag) }.map(\.name).joined(separator: contains(.or) ? " or " : " and ")
    }

    /// Whether a flag names biometry. `userPresence` does not, since the passcode alone will do for it.
    package var nameBiometry: Bool { !isDisjoint(with: [.biometryAny, .biometryCurrentSet]) }

    /// False with an application password, a companion device or a private key's use.
    package var areModeled: Bool {
        isSubset(of: [.userPresence, .biometryAny, .biometryCurrentSet, .devicePasscode, .or, .and])
    }

    package var areValid: Bool {
        if contains([.or, .and]) || contains([.biometryAny, .biometryCurrentSet]) { return false }
        let hasOtherConstraint = !isDisjoint(with: [.biometryAny, .biometryCurrentSet, .devicePasscode, .or, .and])
        return !(contains(.userPresence) && hasOtherConstraint)
    }

    /// The ways in: all the gates of any one list must be passed. Several flags with no operator mean "and".
    package var alternatives: [[Gate]] {
        if isEmpty { return [[]] }
        if contains(.userPresence) { return [[.biometryAny], [.devicePasscode]] }
        let flags: [AccessFlags] = [.biometryCurrentSet, .biometryAny, .devicePasscode]
        let gates = Gate.allCases.filter { contains(flags[$0.rawValue]) }
        return if contains(.or) { gates.map { [$0] } } else { [gates] }
    }
}

/// `SecAccessControl`.
package struct AccessControl: Sendable, Equatable {
    package let accessibility: Accessibility
    package let flags: AccessFlags
    /// The keychain made it from a plain item's class. Only such a one may stand beside that class, or be synchronized.
    package var isImplied: Bool = false

    package init(accessibility: Accessibility, flags: AccessFlags) {
        self.accessibility = accessibility
        // An operator with nothing to join guards nothing.
        self.flags = if flags == .or || flags == .and { [] } else { flags }
    }
}
