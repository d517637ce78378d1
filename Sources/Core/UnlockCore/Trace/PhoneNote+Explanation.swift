import Phone
import VaultApp

extension PhoneNote {
    func explanation(model: PhoneModel) -> Explanation? {
        switch self {
        case .promptEnded: nil
        case .scanned(let person, let matched):
            Explanation(
                (matched
                    ? Phrase("The sensor recognized ", "Le capteur a reconnu ")
                    : Phrase("The sensor did not recognize ", "Le capteur n'a pas reconnu "))
                    + (person?.label ?? Phrase("someone in another app", "quelqu'un dans une autre app")) + Phrase("."))
        case .sensorLocked(let briefly):
            Explanation(
                Phrase("The phone's own count is at its limit. ", "Le compteur du téléphone est à sa limite. ")
                    + Phrase {
                        Wording(language: $0, model: model)(briefly ? Unavailability.lockedBriefly : .lockedOut)
                    })
        case .missWasNotReported:
            Explanation(
                "The prompt stays open, and the app hears nothing of the miss.",
                "L'invite reste ouverte, et l'app ne sait rien de l'échec.")
        case .faceIDStopped:
            Explanation(
                "Face ID stops after two misses, and the app has heard of neither.",
                "Face ID s'arrête après deux échecs, dont l'app ne sait rien.")
        case .answerWasForged:
            Explanation(
                "The app was told of a match that the enclave never made.",
                "L'app a reçu un succès que l'enclave n'a jamais donné.", .invariant(.entryNeedsMatchOrPassword))
        case .wrongPasscode(let count, _) where count >= 10:
            Explanation("The tenth wrong passcode disables the phone.", "Le dixième code faux désactive le téléphone.")
        case .wrongPasscode(let count, 0):
            Explanation(
                "Wrong passcode \(count); waits begin at the fourth.",
                "Code faux no \(count) ; les attentes commencent au quatrième.")
        case .wrongPasscode(let count, let wait):
            Explanation(
                "Wrong passcode \(count) imposes a wait of \(Span.text(wait)).",
                "Le code faux no \(count) impose une attente de \(Span.text(wait, in: .french)).")
        case .enrollmentKeyDestroyed:
            Explanation(
                "The enrollments changed, so the enclave destroyed the key that was tied to them. The app has not looked yet.",
                "Les inscriptions ont changé : l'enclave a détruit la clé qui leur était liée. L'app n'a pas encore regardé.",
                .invariant(.enrollmentChangeRevokes))
        case .enrollmentKeyKept:
            Explanation(
                "Android keeps its keys when one of several fingers is removed.",
                "Android garde ses clés quand on retire un doigt parmi plusieurs.", .invariant(.enrollmentChangeRevokes)
            )
        case .passcodeKeysDestroyed:
            Explanation(
                "With the passcode go the passcode class and every key behind an access control.",
                "Avec le code disparaissent sa classe et toutes les clés sous contrôle d'accès.",
                .feature(.systemChange))
        case .restarted:
            Explanation(
                "The restart ended the app, and the phone has a new boot id.",
                "Le redémarrage a arrêté l'app, et l'identifiant de démarrage est nouveau.")
        case .erased: Explanation("Erasing left no files and no keys.", "L'effacement n'a laissé ni fichiers ni clés.")
        case .restored(let toNewPhone):
            toNewPhone
                ? Explanation(
                    "The files came back, but no item that is bound to the old phone.",
                    "Les fichiers sont revenus, mais aucun élément lié à l'ancien téléphone.")
                : Explanation(
                    "The files came back, but nothing behind an access control or the passcode.",
                    "Les fichiers sont revenus, mais rien sous contrôle d'accès ou lié au code.")
        case .appCrashed: Explanation("The app crashed just after a write.", "L'app a planté juste après une écriture.")
        case .backendChanged:
            Explanation(
                "This happened at the backend. The app learns of it only in front and online.",
                "Cela s'est passé sur le serveur. L'app ne l'apprend qu'au premier plan et en ligne.",
                .feature(.strongEvents))
        case .keychainAnswered(let status):
            Explanation(
                "The keychain answered \(status.name) (\(status.rawValue)).",
                "Le trousseau a répondu \(status.name) (\(status.rawValue)).")
        case .replayAnswered(200):
            Explanation(
                "The backend had not seen that request, and stores its event once.",
                "Le serveur n'avait pas vu cette requête, et garde son événement une fois.", .feature(.auditTrail))
        case .replayAnswered:
            Explanation(
                "The backend refused the replayed request.", "Le serveur a refusé la requête rejouée.",
                .feature(.auditTrail))
        }
    }
}
