import Text

/// Who the stranger is. Each can do all that the one before can.
package enum Attacker: String, Sendable, CaseIterable, Comparable {
    case finder, thief, jailbreak

    package static func < (left: Attacker, right: Attacker) -> Bool { left.rank < right.rank }

    /// The weakest who can take all of these.
    package init(taking actions: [Action]) { self = actions.map(Self.weakest(toTake:)).max() ?? .finder }

    /// Its name, for a reader.
    package var label: Phrase {
        switch self {
        case .finder: Phrase("finder", "passant")
        case .thief: Phrase("thief", "voleur")
        case .jailbreak: Phrase("jailbreak", "jailbreak")
        }
    }

    package var description: Phrase {
        switch self {
        case .finder: .attacker(.finder)
        case .thief: .attacker(.thief)
        case .jailbreak: .attacker(.jailbreak)
        }
    }

    /// What it can do that a weaker one cannot.
    package var abilities: Phrase {
        switch self {
        case .finder: .attacker(.finderCan)
        case .thief: .attacker(.thiefCan)
        case .jailbreak: .attacker(.jailbreakCan)
        }
    }

    private var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    private static func weakest(toTake action: Action) -> Attacker {
        switch action {
        case .repeated(let single, _): weakest(toTake: single)
        case .prompt(.forgeSuccess), .tamper: .jailbreak
        case .fault(.copyFiles), .fault(.putFilesBack), .fault(.copyEverything), .fault(.restoreEverything): .jailbreak
        case .prompt(.enterPasscode), .enroll, .unenroll: .thief
        case .phone(let control) where control.takesPasscode: .thief
        default: .finder
        }
    }
}

extension PhoneControl {
    /// To do it, or to get back to the app after it.
    fileprivate var takesPasscode: Bool {
        switch self {
        case .lock, .enterPasscode, .restart, .upgrade, .removeEnrollments, .removePasscode, .changePasscode,
            .setPasscode, .backUp, .restoreHere, .restoreElsewhere, .erase:
            true
        case .goHome, .openSettings, .denyPermission, .allowPermission, .goAway, .comeBack, .goOffline, .goOnline: false
        }
    }
}

extension GuaranteeMonitor {
    /// A secret gets into the files or the logs by itself. To read it there takes the passcode.
    package func weakestToProfit(from guarantee: Guarantee) -> Attacker {
        guard guarantee == .storage else { return .finder }
        if case .shown = storage.exposure, storage.leak == nil { return .finder }
        return .thief
    }
}
