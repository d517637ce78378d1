import AppInterface
import Phone
import Simulation
import Text

extension PhoneNote {
    func explanation(in world: JudgedWorld) -> Explanation? {
        guard world.design.isSeenFromInside else {
            // Nothing is known of its keys, and no specification is its own.
            if self == .enrollmentKeyDestroyed { return Explanation(.guest(.enrollmentsChanged)) }
            return text(on: world.setup.model).map { Explanation($0) }
        }
        let requirement = concern.flatMap { world.design.specification.requirementsOf($0).first }
        return text(on: world.setup.model).map { Explanation($0, requirement) }
    }

    private var concern: Concern? {
        switch self {
        case .wentOnToPasscode, .answerWasForged: .entryByMatch
        case .enrollmentKeyDestroyed, .enrollmentKeyKept: .enrollmentChange
        case .passcodeKeysDestroyed: .systemChange
        case .backendChanged: .accountNews
        case .replayAnswered: .auditTrail
        default: nil
        }
    }

    private func text(on model: PhoneModel) -> Phrase? {
        switch self {
        case .promptEnded: nil
        case .scanned(let person?, matched: true): WhyText.recognized(person: person.label)
        case .scanned(let person?, matched: false): WhyText.notRecognized(person: person.label)
        case .scanned(nil, _):
            Phrase("The sensor did not recognize someone in another app.", "Un scan a échoué dans une autre app.")
        case .sensorLocked(let briefly):
            WhyText.sensorLocked(
                remedy: model.terms.phrase(briefly ? LockoutText.lockedBriefly : LockoutText.lockedOut))
        case .missWasNotReported:
            Phrase(
                "The prompt stays open, and the app hears nothing of the miss.",
                "La demande d'authentification reste ouverte, et l'app ne sait rien de l'échec.")
        case .faceIDStopped:
            Phrase(
                "Face ID stops after two misses, and the app has heard of neither.",
                "Face ID s'arrête après deux échecs, dont l'app ne sait rien.")
        case .wentOnToPasscode:
            model.terms.phrase(WhyText.wentOnToPasscode)
        case .secondPromptOpened:
            Phrase(
                "The phone shows one prompt at a time, so the second ended the first. It was then dismissed.",
                "Le téléphone n'affiche qu'une demande d'authentification à la fois : la seconde a fermé la première, puis a été annulée."
            )
        case .answerWasForged:
            Phrase(
                "The app was told of a match that the enclave never made.",
                "L'app a reçu un succès que l'enclave n'a jamais donné.")
        case .wrongPasscode(let count, _) where count == model.traits.system.passcodeSchedule.limit:
            Phrase("The tenth wrong passcode disables the phone.", "Le dixième code incorrect désactive le téléphone.")
        case .wrongPasscode(let count, 0) where model.traits.system.passcodeSchedule == .android:
            Phrase(
                "Wrong PIN \(count); the fifth, the tenth and each one after it impose a wait.",
                "PIN incorrect n° \(count) ; le cinquième, le dixième et les suivants imposent une attente.")
        case .wrongPasscode(let count, 0): WhyText.wrongPasscode(count: count)
        case .passcodeIsAsked:
            model.terms.phrase(
                Phrase(
                    "Holding the unlocked phone is not enough here. This takes the {passcode}.",
                    "Tenir le téléphone déverrouillé ne suffit pas ici. Il faut le {passcode}."))
        case .passcodeWasAccepted:
            model.terms.phrase(
                Phrase(
                    "The {passcode} was right. The phone does not know who typed it.",
                    "Le {passcode} est bon. Le téléphone ne sait pas qui l'a saisi."))
        case .passcodesDiffer:
            Phrase("The two entries differ, so nothing has changed.", "Les deux saisies diffèrent : rien n'a changé.")
        case .fallbackLedToKeypad:
            model.terms.phrase(
                Phrase(
                    "This prompt takes the {passcode}, so its fallback button leads to the keypad. The app hears nothing of it.",
                    "Cette demande accepte le {passcode} : son bouton de repli mène au clavier. L'app n'en sait rien."))
        case .permissionIsAsked:
            Phrase(
                "This is the app's first use of Face ID, so the phone asks for permission.",
                "L'app utilise Face ID pour la première fois : le téléphone demande l'autorisation.")
        case .permissionWasAnswered(isAllowed: true):
            Phrase("The app may use Face ID, and the scan begins.", "L'app peut utiliser Face ID, et le scan commence.")
        case .permissionWasAnswered(isAllowed: false):
            Phrase(
                "The app may not use Face ID until that is allowed on its page in Settings.",
                "L'app ne peut plus utiliser Face ID, sauf si on l'y autorise sur sa page des Réglages.")
        case .scannedForEnrollment(let person):
            Phrase(
                "The sensor has scanned \(person.label). Nothing changes until this is confirmed.",
                "Le capteur a scanné \(person.label). Rien ne change avant la confirmation.")
        case .actedByItself(.lock, let span):
            Phrase(
                "The phone locked itself after \(Phrase.duration(span)) untouched.",
                "Le téléphone s'est verrouillé après \(Phrase.duration(span)) sans être touché.")
        case .actedByItself(.restart, _):
            Phrase(
                "The phone restarted itself after 72 hours locked.",
                "Le téléphone a redémarré de lui-même après 72 heures de verrouillage.")
        case .notificationArrived(isHidden: true):
            Phrase(
                "The lock screen hides the notification's text.",
                "L'écran verrouillé masque le texte de la notification.")
        case .notificationArrived(isHidden: false):
            Phrase(
                "Whoever holds the unlocked phone can read the notification.",
                "Quiconque tient le téléphone déverrouillé peut lire la notification.")
        case .notificationAwaitsUnlock:
            Phrase(
                "The notification opens once the phone is unlocked.",
                "La notification s'ouvrira une fois le téléphone déverrouillé.")
        case .linkWasNotTaken:
            Phrase(
                "The app has named no links, so it was opened without this one.",
                "L'app n'a déclaré aucun lien : elle a été ouverte sans celui-ci.")
        case .wrongPasscode(let count, let wait):
            WhyText.wrongPasscodeImposesWait(count: count, wait: .duration(wait))
        case .enrollmentKeyDestroyed:
            Phrase(
                "The enrollments changed, so the enclave destroyed the key that was tied to them. The app has not looked yet.",
                "Les visages et empreintes enregistrés ont changé : l'enclave a détruit la clé qui leur était liée. L'app ne le sait pas encore."
            )
        case .enrollmentKeyKept:
            Phrase(
                "Android keeps its keys when one of several fingers is removed.",
                "Android garde ses clés quand on supprime une empreinte parmi plusieurs.")
        case .passcodeKeysDestroyed:
            Phrase(
                "With the passcode go the passcode class and every key behind an access control.",
                "Retirer le code détruit les clés qui en dépendent, dont toutes celles sous contrôle d'accès.")
        case .restarted:
            Phrase(
                "The restart ended the app. When it is next opened, it can tell that the phone has restarted.",
                "Le redémarrage a arrêté l'app. À sa prochaine ouverture, elle saura que le téléphone a redémarré.")
        case .upgraded:
            Phrase(
                "The upgrade kept every key. It also changed the domain state, which apps take for a new enrollment.",
                "La mise à niveau garde toutes les clés. Elle change l'état du domaine, ce que les apps prennent pour un visage ou un doigt ajouté."
            )
        case .theftProtection(let changesAreGuarded):
            changesAreGuarded ? WhyText.changesAreGuarded : WhyText.changesAreNotGuarded
        case .securityDelayRuns(0):
            Phrase("The security delay is over already.", "Le délai de sécurité est déjà écoulé.")
        case .securityDelayRuns(let left): WhyText.securityDelayRuns(left: .duration(left))
        case .matchedAfterDelay(let person): WhyText.matchedAfterDelay(person: person.label)
        case .erased:
            Phrase(
                "Erasing left no files and no keys. This is the phone once its owner has set it up as new.",
                "L'effacement n'a laissé ni fichiers ni clés. Voici le téléphone une fois reconfiguré par son propriétaire."
            )
        case .restored(let toNewPhone): toNewPhone ? WhyText.restoredToNewPhone : WhyText.restoredToSamePhone
        case .appCrashed: Phrase("The app crashed just after a write.", "L'app a planté juste après une écriture.")
        case .backendChanged:
            Phrase(
                "This happened at the backend. The app learns of it only in front and online.",
                "Cela s'est passé sur le serveur. L'app ne l'apprend qu'au premier plan et en ligne.")
        case .keychainAnswered(let status):
            WhyText.keychainAnswered(name: status.name, code: status.rawValue)
        case .contextWasAsked(let isAuthenticated):
            isAuthenticated ? WhyText.contextIsAuthenticated : WhyText.contextIsNotAuthenticated
        case .unlockWasAsked(let wasReused): wasReused ? WhyText.unlockWasReused : WhyText.noUnlockToReuse
        case .replayAnswered(200):
            Phrase(
                "The backend had not seen that request, and stores its event once.",
                "Le serveur n'avait pas vu cette requête, et garde son événement une fois.")
        case .replayAnswered:
            Phrase("The backend refused the replayed request.", "Le serveur a refusé la requête rejouée.")
        }
    }
}
