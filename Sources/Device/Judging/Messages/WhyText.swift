import Text

/// Why something happened, in one sentence.
package enum WhyText {
    static let wentOnToPasscode: Phrase = Phrase(
        "No scan is possible, so the prompt goes on to the device {passcode}.",
        "Le capteur est inutilisable : le téléphone demande donc le {passcode}.")
    static let restoredToNewPhone: Phrase = Phrase(
        "The files came back, but no item that is bound to the old phone.",
        "Les fichiers sont restaurés, mais aucun élément lié à l'ancien téléphone.")
    static let restoredToSamePhone: Phrase = Phrase(
        "The files came back, but nothing behind an access control or the passcode.",
        "Les fichiers sont restaurés, mais rien de ce qui est sous contrôle d'accès ou lié au code.")
    static let contextIsAuthenticated: Phrase = Phrase(
        "The context still holds its last answer, so nobody is asked again.",
        "Le contexte garde sa dernière réponse : rien n'est redemandé.")
    static let contextIsNotAuthenticated: Phrase = Phrase(
        "The context holds no answer. One lasts for 10 minutes, unless it is invalidated or the enrollments change.",
        "Le contexte n'a aucune réponse. Il en garde une 10 minutes, sauf s'il est invalidé ou si les visages et empreintes enregistrés changent."
    )
    static let unlockWasReused: Phrase = Phrase(
        "A match unlocked the phone in the last 5 minutes, and it stands in for the prompt.",
        "Le capteur a déverrouillé le téléphone dans les 5 dernières minutes, ce qui dispense d'un nouveau scan.")
    static let noUnlockToReuse: Phrase = Phrase(
        "No match can stand in for the prompt. That takes an unlock by scan in the last 5 minutes, and a usable sensor.",
        "Rien ne dispense du scan : il faudrait un déverrouillage par le capteur dans les 5 dernières minutes, et un capteur utilisable."
    )
    static let changesAreGuarded: Phrase = Phrase(
        "Here Stolen Device Protection wants two matches, an hour apart, to change the enrollments or the passcode, or to erase.",
        "Ici, la protection en cas de vol exige deux reconnaissances, à une heure d'écart, pour changer les visages, les empreintes ou le code, ou pour effacer le téléphone."
    )
    static let changesAreNotGuarded: Phrase = Phrase(
        "Stolen Device Protection guards nothing now, so the passcode is enough for any change.",
        "La protection en cas de vol ne s'applique pas : le code suffit pour tout changer.")
    static func securityDelayRuns(left: Phrase) -> Phrase {
        Phrase(
            "The security delay ends in \(left). The same person must then match again.",
            "Le délai de sécurité prend fin dans \(left). La même personne devra alors être reconnue de nouveau.")
    }
    static func matchedAfterDelay(person: Phrase) -> Phrase {
        Phrase(
            "The security delay is over, and \(person) has matched again.",
            "Le délai de sécurité est écoulé, et le capteur a de nouveau reconnu \(person).")
    }
    static func recognized(person: Phrase) -> Phrase {
        Phrase("The sensor recognized \(person).", "Le capteur a reconnu \(person).")
    }
    static func notRecognized(person: Phrase) -> Phrase {
        Phrase("The sensor did not recognize \(person).", "Le capteur n'a pas reconnu \(person).")
    }
    static func sensorLocked(remedy: Phrase) -> Phrase {
        Phrase(
            "The phone's own count is at its limit. \(remedy)", "Le téléphone a atteint sa limite d'échecs. \(remedy)")
    }
    static func wrongPasscode(count: Int) -> Phrase {
        Phrase(
            "Wrong passcode \(count); waits begin at the fourth.",
            "Code incorrect n° \(count) ; il faut attendre à partir du quatrième.")
    }
    static func wrongPasscodeImposesWait(count: Int, wait: Phrase) -> Phrase {
        Phrase(
            "Wrong passcode \(count) imposes a wait of \(wait).",
            "Le code incorrect n° \(count) impose une attente de \(wait).")
    }
    static func keychainAnswered(name: String, code: Int) -> Phrase {
        Phrase("The keychain answered \(name) (\(code)).", "Le trousseau a répondu \(name) (\(code)).")
    }
}
