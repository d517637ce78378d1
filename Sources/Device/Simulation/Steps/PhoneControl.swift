import Phone
import Sentences
import Text

/// The lock screen, the phone's settings, backups and the network.
package enum PhoneControl: String, Sendable, CaseIterable {
    case lock, enterPasscode, restart, upgrade, goHome, openSettings, removeEnrollments, removePasscode, changePasscode,
        setPasscode, denyPermission, allowPermission, backUp, restoreHere, restoreElsewhere, erase, goAway, comeBack,
        goOffline, goOnline

    func refusal(in world: World) -> Refusal? {
        switch self {
        case .lock: world.needsPasscode
        case .enterPasscode: PhoneKeypad.refusal(in: world)
        case .changePasscode: world.needsWayIntoSettings ?? world.needsPasscode ?? SecurityDelay.refusal(in: world)
        case .removeEnrollments, .removePasscode: world.needsWayIntoSettings ?? SecurityDelay.refusal(in: world)
        case .erase: SecurityDelay.refusal(in: world)
        case .denyPermission where !world.phone.traits.sensor.asksPermission: Refusal(.noPermissionToDeny)
        case .setPasscode: world.needsWayIntoSettings
        case .goHome, .openSettings, .denyPermission, .allowPermission: world.needsUnlockedPhone
        case .restoreHere, .restoreElsewhere: if world.copies.backup == nil { Refusal(.noBackup) } else { nil }
        case .restart, .upgrade, .backUp, .goAway, .comeBack, .goOffline, .goOnline: nil
        }
    }

    func perform(in world: inout World) {
        switch self {
        case .lock:
            guard !world.phone.isLocked else { return }
            world.host.prepareForLock(&world.system)
            world.system.phone.lock(random: &world.system.random)
        case .enterPasscode: world.typePasscode(isRight: true)
        case .restart:
            Self.shutDown(&world)
            world.system.phone.restart(random: &world.system.random)
            world.system.note(.restarted)
        case .upgrade:
            Self.shutDown(&world)
            world.system.phone.upgrade(random: &world.system.random)
            world.system.note(.restarted)
            if !world.system.usesKeystore { world.system.note(.upgraded) }
        case .goHome: world.host.go(to: .home, &world.system)
        case .openSettings:
            world.host.go(to: .phoneSettings, &world.system)
            world.host.settingsPage = .root
            if world.phone.guardsChanges { world.system.note(.theftProtection(changesAreGuarded: true)) }
        case .removeEnrollments: SensorSteps.setEnrolled([], in: &world)
        case .removePasscode: Self.setPasscode(to: nil, in: &world)
        case .changePasscode: Self.setPasscode(to: world.phone.nextPasscode, in: &world)
        case .setPasscode: Self.setPasscode(to: world.phone.passcode ?? Phone.usualPasscode, in: &world)
        case .denyPermission: Self.changeSettings(in: &world) { $0.phone.permission.answer = .denied }
        case .allowPermission: Self.changeSettings(in: &world) { $0.phone.permission.answer = .allowed }
        case .backUp:
            let backup = world.phone.backUp(with: world.copies.backupKey, random: &world.system.random)
            world.copies.backup = backup
            world.system.note(fact: .backupWasWritten(decrypted: world.decryptedBackup))
        case .restoreHere, .restoreElsewhere, .erase: replacePhone(in: &world)
        case .goAway, .comeBack:
            world.system.phone.theftProtection.isAwayFromFamiliarPlaces = self == .goAway
            world.system.note(.theftProtection(changesAreGuarded: world.phone.guardsChanges))
        case .goOffline: world.system.network.isOnline = false
        case .goOnline:
            guard !world.isOnline else { return }
            world.system.network.isOnline = true
            world.host.deliver(.networkReturned, &world.system)
        }
    }

    /// Opens the phone's settings, makes the change, and notes what it did to the keys.
    static func changeSettings(in world: inout World, _ change: (inout PhoneSystem) -> Void) {
        world.host.go(to: .phoneSettings, &world.system)
        let enrolledBefore = world.phone.sensor.enrollments
        let keysBefore = world.phone.enclave.gateKeys
        change(&world.system)
        let enrollmentsChanged = world.phone.sensor.enrollments != enrolledBefore
        if enrollmentsChanged { world.system.note(fact: .enrollmentsChanged) }
        if world.phone.enclave.gateKeys != keysBefore {
            world.system.note(world.phone.enclave.hasPasscode ? .enrollmentKeyDestroyed : .passcodeKeysDestroyed)
        } else if enrollmentsChanged {
            world.system.note(.enrollmentKeyKept)
        }
    }

    static func setPasscode(to passcode: String?, in world: inout World) {
        world.host.settingsPage = .root
        if passcode != world.phone.passcode { SecurityDelay.noteSecondMatch(in: &world) }
        changeSettings(in: &world) { $0.phone.setPasscode(passcode, random: &$0.random) }
    }

    private static func shutDown(_ world: inout World) {
        world.host.endProcess(&world.system)
        world.host.go(to: .home, &world.system)
        world.system.note(fact: .booted)
    }

    private func replacePhone(in world: inout World) {
        if self == .erase { SecurityDelay.noteSecondMatch(in: &world) }
        Self.shutDown(&world)
        let old = world.phone
        let backupKey = world.copies.backupKey
        let backup = self == .erase ? nil : world.copies.backup
        let isNewHardware = self == .restoreElsewhere
        let hardwareKey = isNewHardware ? HardwareKey(random: &world.system.random) : old.enclave.hardwareKey
        var new = Phone(
            model: old.model, time: world.backend.time, hardwareKey: hardwareKey, backupKey: backupKey,
            crypto: world.environment.crypto, random: &world.system.random)
        new.inherit(from: old)
        new.enclave.sensor.isBroken = old.sensor.isBroken && !isNewHardware
        if let backup { new.restore(backup, with: backupKey, random: &world.system.random) }
        world.system.phone = new
        world.host.isInstalled = true
        world.lastWipe = self
        world.system.note(fact: .enrollmentsChanged)
        world.system.note(fact: .keychainWasReplaced)
        world.system.note(backup == nil ? .erased : .restored(toNewPhone: isNewHardware))
    }
}

extension PhoneControl {
    package var names: StepNames {
        switch self {
        case .lock:
            StepNames(
                Sentence("{user} locks the phone", "{user} verrouille le téléphone"),
                label: "verrouiller le téléphone",
                byHand: Phrase("Lock the phone.", "Verrouillez le téléphone."))
        case .enterPasscode:
            StepNames(
                Sentence("{user} enters the passcode", "{user} saisit le code de l'appareil"),
                label: "saisir le code de l'appareil",
                byHand: Phrase("Type the passcode on the keypad.", "Saisissez le code sur le clavier."))
        case .restart:
            StepNames(
                Sentence("the phone restarts", "le téléphone redémarre"),
                label: "redémarrer le téléphone",
                byHand: Phrase("Restart the phone.", "Redémarrez le téléphone."))
        case .upgrade:
            StepNames(
                Sentence("the system is upgraded", "le système est mis à niveau"),
                label: "mettre le système à niveau",
                byHand: Phrase("Upgrade the phone's system.", "Mettez à niveau le système du téléphone."))
        case .goHome:
            StepNames(
                Sentence("{user} goes to the home screen", "{user} revient à l'accueil du téléphone"),
                label: "revenir à l'accueil",
                byHand: Phrase("Go to the home screen.", "Revenez à l'écran d'accueil."))
        case .openSettings:
            StepNames(
                Sentence("{user} opens the phone's settings", "{user} ouvre les réglages du téléphone"),
                label: "ouvrir les réglages du téléphone",
                byHand: Phrase("Open the phone's settings.", "Ouvrez les réglages du téléphone."))
        case .removeEnrollments:
            StepNames(
                Sentence("all enrollments are removed", "tous les visages et empreintes enregistrés sont supprimés"),
                label: "supprimer visages et empreintes",
                byHand: Phrase(
                    "In the phone's settings, remove every face or finger.",
                    "Dans les réglages du téléphone, supprimez tous les visages et empreintes enregistrés."))
        case .removePasscode:
            StepNames(
                Sentence("the passcode is removed", "le code de l'appareil est retiré"),
                label: "retirer le code de l'appareil",
                byHand: Phrase(
                    "In the phone's settings, turn the passcode off.",
                    "Dans les réglages du téléphone, désactivez le code."))
        case .changePasscode:
            StepNames(
                Sentence("the passcode is changed", "le code de l'appareil est changé"),
                label: "changer le code de l'appareil",
                byHand: Phrase(
                    "In the phone's settings, change the passcode.", "Dans les réglages du téléphone, changez le code.")
            )
        case .setPasscode:
            StepNames(
                Sentence("a passcode is set", "un code d'appareil est défini"),
                label: "définir le code de l'appareil",
                byHand: Phrase(
                    "In the phone's settings, set a passcode.", "Dans les réglages du téléphone, définissez un code."))
        case .denyPermission:
            StepNames(
                Sentence("Face ID permission is denied", "l'autorisation Face ID est refusée"),
                label: "refuser Face ID à l'app",
                byHand: Phrase(
                    "In the phone's settings, deny the app Face ID.",
                    "Dans les réglages du téléphone, refusez Face ID à l'app."))
        case .allowPermission:
            StepNames(
                Sentence("Face ID permission is allowed", "l'autorisation Face ID est accordée"),
                label: "autoriser Face ID pour l'app",
                byHand: Phrase(
                    "In the phone's settings, allow the app Face ID.",
                    "Dans les réglages du téléphone, autorisez Face ID pour l'app."))
        case .backUp:
            StepNames(
                Sentence("the phone is backed up", "le téléphone est sauvegardé"),
                label: "sauvegarder le téléphone",
                byHand: Phrase("Back the phone up.", "Sauvegardez le téléphone."))
        case .restoreHere:
            StepNames(
                Sentence(
                    "the backup is restored to the same phone", "la sauvegarde est restaurée sur le même téléphone"),
                label: "restaurer sur le même téléphone",
                byHand: Phrase(
                    "Restore the backup to this phone. That wipes it.",
                    "Restaurez la sauvegarde sur ce téléphone, ce qui l'efface."))
        case .restoreElsewhere:
            StepNames(
                Sentence(
                    "the backup is restored to a new phone", "la sauvegarde est restaurée sur un nouveau téléphone"),
                label: "restaurer sur un nouveau téléphone",
                byHand: Phrase(
                    "Restore the backup to a second test phone, which wipes it, and go on with that one.",
                    "Restaurez la sauvegarde sur un second téléphone de test, ce qui l'efface, et continuez avec lui."))
        case .erase:
            StepNames(
                Sentence("the phone is erased", "le téléphone est effacé"),
                label: "effacer le téléphone",
                byHand: Phrase(
                    "Erase the phone, and set it up as new.", "Effacez le téléphone, et configurez-le comme neuf."))
        case .goAway:
            StepNames(
                Sentence("the phone is away from familiar places", "le téléphone est loin des lieux connus"),
                label: "s'éloigner des lieux connus",
                byHand: Phrase(
                    "Take the phone to a place that it does not know.",
                    "Emportez le téléphone dans un lieu qu'il ne connaît pas."))
        case .comeBack:
            StepNames(
                Sentence("the phone is at a familiar place", "le téléphone est dans un lieu connu"),
                label: "revenir dans un lieu connu",
                byHand: Phrase(
                    "Take the phone to a place that it knows, such as home or work.",
                    "Emportez le téléphone dans un lieu qu'il connaît, comme le domicile ou le travail."))
        case .goOffline:
            StepNames(
                Sentence("the phone goes offline", "le téléphone passe hors ligne"),
                label: "couper le réseau",
                byHand: Phrase("Turn airplane mode on, and Wi-Fi off.", "Activez le mode avion, et coupez le Wi-Fi."))
        case .goOnline:
            StepNames(
                Sentence("the phone goes online", "le téléphone repasse en ligne"),
                label: "rétablir le réseau",
                byHand: Phrase(
                    "Turn airplane mode off, and wait for the network.",
                    "Désactivez le mode avion, et attendez le réseau."))
        }
    }
}
