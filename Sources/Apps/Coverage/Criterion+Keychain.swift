import AppInterface
import Judging
import Scenarios
import Simulation
import Text

/// The rules of Apple's page on keychain data protection.
extension Criterion {
    static let keychainRules: [Criterion] = [
        rule("KC-01", .criterion(.lockedSearch)) {
            $0.operation == .simple(.search) && $0.accessibility == .whenUnlocked && $0.follows(.lock)
                && $0.status == .errSecInteractionNotAllowed
        },
        rule("KC-02", .criterion(.otherTeam)) {
            $0.operation == .simple(.readByAnotherApp) && $0.status == .errSecItemNotFound
        },
        rule("KC-03", .criterion(.sharedGroup)) {
            $0.operation == .simple(.readBySibling) && $0.status == .errSecSuccess
        },
        rule("KC-04", .criterion(.whenUnlocked)) {
            $0.reads(.whenUnlocked, after: .lock, .errSecInteractionNotAllowed)
        },
        rule("KC-05", .criterion(.afterFirstUnlock)) {
            $0.reads(.afterFirstUnlock, after: .lock, .errSecSuccess)
        },
        rule("KC-06", .criterion(.beforeFirstUnlock)) {
            $0.reads(.afterFirstUnlock, after: .restart, .errSecInteractionNotAllowed)
        },
        rule("KC-07", .criterion(.always)) { $0.reads(.always, after: .restart, .errSecSuccess) },
        rule("KC-08", .criterion(.passcodeClassDies)) {
            $0.reads(.whenPasscodeSetThisDeviceOnly, after: .removePasscode, .errSecItemNotFound)
        },
        rule("KC-09", .criterion(.passcodeClassInNoBackup)) {
            $0.reads(.whenPasscodeSetThisDeviceOnly, after: .restoreHere, .errSecItemNotFound)
        },
        rule("KC-10", .criterion(.samePhone)) {
            $0.reads(.whenUnlockedThisDeviceOnly, after: .restoreHere, .errSecSuccess)
        },
        rule("KC-11", .criterion(.notOnNewPhone)) {
            $0.reads(.whenUnlockedThisDeviceOnly, after: .restoreElsewhere, .errSecItemNotFound)
        },
        rule("KC-12", .criterion(.onNewPhone)) {
            $0.reads(.whenUnlocked, after: .restoreElsewhere, .errSecSuccess)
        },
        rule("KC-13", .criterion(.demandsPresence)) {
            !$0.flags.isEmpty && $0.operation == .simple(.read) && $0.status == .errSecInteractionNotAllowed
        },
        rule("KC-14", .criterion(.takesPasscode)) {
            !$0.flags.isEmpty && $0.operation == .simple(.readWithPasscode) && $0.status == .errSecSuccess
        },
        rule("KC-15", .criterion(.addedFinger)) {
            $0.flags == .biometryCurrentSet && $0.since.contains(.enroll(.stranger))
                && $0.operation == .readByScanning(.stranger, withPasscode: false)
                && $0.status == .errSecAuthFailed
        },
        Criterion(
            "KC-16", .criterion(.teamPrefixes), notModeled: .criterion(.groupsAreTrusted)),
        Criterion(
            "KC-17", .criterion(.fileClasses),
            notModeled: .criterion(.filesAreEncrypted)),
        Criterion(
            "KC-18", .criterion(.iCloud),
            notModeled: .criterion(.noSync)),
        Criterion("KC-19", .criterion(.systemItems), notModeled: .criterion(.unreadableByApps)),
        Criterion("KC-20", .criterion(.configurationProfiles), notModeled: .criterion(.noManagement)),
        Criterion("KC-21", .criterion(.otherPlatforms), notModeled: .criterion(.onlyPhones)),
    ]

    private static func rule(_ id: String, _ meaning: Phrase, _ holds: @escaping @Sendable (Trial) -> Bool) -> Criterion
    {
        let way = Way([Claim(.keychain)]) { Trial.all(in: $0).filter(holds).map(\.frame) }
        return Criterion(id, meaning, scope: .phone, [way])
    }

    /// One direct keychain step, on an item that the scenario stored.
    private struct Trial {
        let accessibility: Accessibility
        let flags: AccessFlags
        /// What happened after the item was stored.
        var since: [Action] = []
        var operation: KeychainOperation
        var status: KeychainStatus = .errSecSuccess
        var frame: Int = 0

        /// Whether that was the last thing done to the phone.
        func follows(_ control: PhoneControl) -> Bool {
            since.last { if case .phone = $0 { true } else { false } } == .phone(control)
        }

        func reads(_ wanted: Accessibility, after control: PhoneControl, _ expected: KeychainStatus) -> Bool {
            let isPlainRead = operation == .simple(.read) && accessibility == wanted && flags.isEmpty
            // A removed passcode has done its damage for good, whatever came after it.
            let cameAfter = control == .removePasscode ? since.contains(.phone(control)) : follows(control)
            return isPlainRead && cameAfter && status == expected
        }

        static func all(in frames: [Frame]) -> [Trial] {
            var items: [String: Trial] = [:]
            return frames.enumerated().compactMap { index, frame in
                guard case .keychain(let name, let operation) = frame.report.step.action,
                    let status = frame.report.keychainStatus
                else {
                    for name in items.keys { items[name]?.since.append(frame.report.step.action) }
                    return nil
                }
                if status == .errSecSuccess, case .store(let accessibility, let flags) = operation {
                    items[name] = Trial(accessibility: accessibility, flags: flags, operation: operation)
                } else if status == .errSecSuccess, operation == .simple(.storeShared) {
                    items[name] = Trial(accessibility: .whenUnlocked, flags: [], operation: operation)
                }
                items[name]?.operation = operation
                items[name]?.status = status
                items[name]?.frame = index
                return items[name]
            }
        }
    }
}

extension StepReport {
    fileprivate var keychainStatus: KeychainStatus? {
        for case .phone(.keychainAnswered(let status)) in entries { return status }
        return nil
    }
}
