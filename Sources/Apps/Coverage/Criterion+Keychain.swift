import AppInterface
import Judging
import Scenarios
import Simulation
import Text

/// The rules of Apple's page on keychain data protection.
extension Criterion {
    static let keychainRules: [Criterion] = [
        rule(
            "KC-01",
            Phrase(
                "attributes are under a table key of their class, so a search is shut while that is locked",
                "les attributs sont chiffrés par une clé de leur classe : tant qu'elle est verrouillée, aucune recherche n'aboutit"
            )
        ) {
            $0.operation == .simple(.search) && $0.accessibility == .whenUnlocked && $0.follows(.lock)
                && $0.status == .errSecInteractionNotAllowed
        },
        rule("KC-02", Phrase("another team's app sees nothing", "l'app d'une autre équipe ne voit rien")) {
            $0.operation == .simple(.readByAnotherApp) && $0.status == .errSecItemNotFound
        },
        rule(
            "KC-03",
            Phrase("apps of one team share an access group", "les apps d'une même équipe partagent un groupe d'accès")
        ) {
            $0.operation == .simple(.readBySibling) && $0.status == .errSecSuccess
        },
        rule(
            "KC-04",
            Phrase(
                "WhenUnlocked is shut while the phone is locked",
                "WhenUnlocked est inaccessible tant que le téléphone est verrouillé")
        ) {
            $0.reads(.whenUnlocked, after: .lock, .errSecInteractionNotAllowed)
        },
        rule(
            "KC-05",
            Phrase(
                "AfterFirstUnlock stays open when it is locked again",
                "AfterFirstUnlock reste accessible quand le téléphone est reverrouillé")
        ) {
            $0.reads(.afterFirstUnlock, after: .lock, .errSecSuccess)
        },
        rule(
            "KC-06",
            Phrase("AfterFirstUnlock is shut after a restart", "AfterFirstUnlock est inaccessible après un redémarrage")
        ) {
            $0.reads(.afterFirstUnlock, after: .restart, .errSecInteractionNotAllowed)
        },
        rule("KC-07", Phrase("Always is open after a restart", "Always est accessible après un redémarrage")) {
            $0.reads(.always, after: .restart, .errSecSuccess)
        },
        rule(
            "KC-08",
            Phrase(
                "the passcode class dies with the passcode", "la classe liée au code de l'appareil disparaît avec lui")
        ) {
            $0.reads(.whenPasscodeSetThisDeviceOnly, after: .removePasscode, .errSecItemNotFound)
        },
        rule(
            "KC-09",
            Phrase(
                "the passcode class is in no backup",
                "la classe liée au code de l'appareil n'est dans aucune sauvegarde")
        ) {
            $0.reads(.whenPasscodeSetThisDeviceOnly, after: .restoreHere, .errSecItemNotFound)
        },
        rule(
            "KC-10",
            Phrase("ThisDeviceOnly returns to the same phone", "ThisDeviceOnly est restauré sur le même téléphone")
        ) {
            $0.reads(.whenUnlockedThisDeviceOnly, after: .restoreHere, .errSecSuccess)
        },
        rule(
            "KC-11",
            Phrase(
                "ThisDeviceOnly does not reach a new phone",
                "ThisDeviceOnly n'est pas restauré sur un nouveau téléphone")
        ) {
            $0.reads(.whenUnlockedThisDeviceOnly, after: .restoreElsewhere, .errSecItemNotFound)
        },
        rule(
            "KC-12",
            Phrase("the other classes reach a new phone", "les autres classes sont restaurées sur un nouveau téléphone")
        ) {
            $0.reads(.whenUnlocked, after: .restoreElsewhere, .errSecSuccess)
        },
        rule(
            "KC-13",
            Phrase(
                "an access control demands the user's presence",
                "un contrôle d'accès exige la présence de l'utilisateur")
        ) {
            !$0.flags.isEmpty && $0.operation == .simple(.read) && $0.status == .errSecInteractionNotAllowed
        },
        rule(
            "KC-14",
            Phrase("an access control can take the passcode", "un contrôle d'accès peut accepter le code de l'appareil")
        ) {
            !$0.flags.isEmpty && $0.operation == .simple(.readWithPasscode) && $0.status == .errSecSuccess
        },
        rule(
            "KC-15",
            Phrase(
                "an added finger does not open a current-set item",
                "une empreinte ajoutée n'ouvre pas un élément lié à la biométrie actuelle")
        ) {
            $0.flags == .biometryCurrentSet && $0.since.contains(.enroll(.stranger))
                && $0.operation == .readByScanning(.stranger, withPasscode: false)
                && $0.status == .errSecAuthFailed
        },
        Criterion(
            "KC-16",
            Phrase("team prefixes are enforced by code signing", "la signature du code garantit les préfixes d'équipe"),
            notModeled: Phrase(
                "a caller's groups are taken as given", "les groupes déclarés par l'appelant ne sont pas contrôlés")),
        Criterion(
            "KC-17", Phrase("files have protection classes too", "les fichiers ont aussi des classes de protection"),
            notModeled: Phrase(
                "the app encrypts its own files, so their class changes nothing",
                "l'app chiffre elle-même ses fichiers, et leur classe n'y change rien")),
        Criterion(
            "KC-18",
            Phrase(
                "iCloud Keychain leaves out the passcode class",
                "le trousseau iCloud exclut la classe liée au code de l'appareil"),
            notModeled: Phrase(
                "there is no sync, and the app asks for none",
                "il n'y a pas de synchronisation, et l'app n'en demande pas")),
        Criterion(
            "KC-19",
            Phrase("the system's own items have fixed classes", "les éléments du système ont des classes fixes"),
            notModeled: Phrase("no app can read them", "aucune app ne peut les lire")),
        Criterion(
            "KC-20", Phrase("items of configuration profiles", "éléments des profils de configuration"),
            notModeled: Phrase("there is no device management", "il n'y a pas de gestion de flotte")),
        Criterion(
            "KC-21", Phrase("Optic ID, and the keychains of macOS", "Optic ID, et les trousseaux de macOS"),
            notModeled: Phrase("only phones are simulated", "seuls des téléphones sont simulés")),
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
            let cameAfter = if control == .removePasscode { since.contains(.phone(control)) } else { follows(control) }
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
