/// `kSecAttrAccessible`: when an item can be read, and where a backup may take it.
package enum Accessibility: Int, Sendable, CaseIterable {
    case whenUnlocked, afterFirstUnlock, always
    case whenUnlockedThisDeviceOnly, afterFirstUnlockThisDeviceOnly, alwaysThisDeviceOnly
    case whenPasscodeSetThisDeviceOnly

    package enum Availability { case whenUnlocked, afterFirstUnlock, always }
    package enum Reach { case anyPhone, samePhone, nowhere }

    package init?(code: String) {
        guard let match = Self.allCases.first(where: { $0.code == code }) else { return nil }
        self = match
    }

    private static let names: [String] = allCases.map { accessibility in
        let name = String(describing: accessibility)
        return name.prefix(1).uppercased() + name.dropFirst()
    }

    package var name: String { Self.names[rawValue] }

    /// The value of Apple's constant.
    package var code: String {
        switch self {
        case .whenUnlocked: "ak"
        case .afterFirstUnlock: "ck"
        case .always: "dk"
        case .whenUnlockedThisDeviceOnly: "aku"
        case .afterFirstUnlockThisDeviceOnly: "cku"
        case .alwaysThisDeviceOnly: "dku"
        case .whenPasscodeSetThisDeviceOnly: "akpu"
        }
    }

    package var availability: Availability {
        switch self {
        case .whenUnlocked, .whenUnlockedThisDeviceOnly, .whenPasscodeSetThisDeviceOnly: .whenUnlocked
        case .afterFirstUnlock, .afterFirstUnlockThisDeviceOnly: .afterFirstUnlock
        case .always, .alwaysThisDeviceOnly: .always
        }
    }

    package var reach: Reach {
        switch self {
        case .whenUnlocked, .afterFirstUnlock, .always: .anyPhone
        case .whenUnlockedThisDeviceOnly, .afterFirstUnlockThisDeviceOnly, .alwaysThisDeviceOnly: .samePhone
        case .whenPasscodeSetThisDeviceOnly: .nowhere
        }
    }
}
