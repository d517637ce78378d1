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
        case .wrongPasscode(let count, 0): WhyText.wrongPasscode(count: count)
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
        case .erased: Phrase("Erasing left no files and no keys.", "L'effacement n'a laissé ni fichiers ni clés.")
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
