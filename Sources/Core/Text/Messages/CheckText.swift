/// What the search of states tried, and what it found.
package struct CheckText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func check(_ text: CheckText) -> Phrase { text.phrase }
}

extension CheckText {
    package static let recovery: Self = Self(
        "the password can always open the vault again", "le mot de passe permet toujours de rouvrir le coffre")
    package static let nothingYet: Self = Self("nothing has happened yet", "rien ne s'est encore passé")
    package static let idleLimit: Self = Self("PD-107's 30 minutes", "30 minutes de PD-107")
    package static let resetIsForced: Self = Self("a reset is forced", "la réinitialisation est imposée")
    package static let backendThrottles: Self = Self("the backend throttles", "le serveur limite les essais")
    package static let retryIsDue: Self = Self(
        "the first retry is due and nothing has waited yet", "le premier renvoi est prévu et rien n'a encore attendu")
    package static let appInFront: Self = Self("the app is in front", "l'app est au premier plan")
    package static let noCrashArmed: Self = Self(
        "the app is in front and no crash is armed", "l'app est au premier plan et aucun plantage n'est programmé")
    package static let cryptography: Self = Self(
        "The search runs the real engine with cheap stand-in cryptography. Counterexamples run with the real one.",
        "La recherche fait tourner le vrai moteur avec une cryptographie simplifiée. Les contre-exemples sont rejoués avec la vraie."
    )
    package static let withRetries: Self = Self(
        "With: prompts allow retries as on a real phone",
        "Avec : des demandes d'authentification qui permettent plusieurs essais, comme sur un vrai téléphone")
    package static let violated: Self = Self("VIOLATED", "VIOLÉ")
    package static let notJudged: Self = Self("not judged", "non jugé")
    package static let notReached: Self = Self("not reached", "non atteint")
    package static let noViolation: Self = Self("no violation", "rien trouvé")
    package static let complete: Self = Self("complete", "recherche complète")
    package static let afterViolation: Self = Self(
        "bounded, stopped after its violations", "recherche arrêtée après ses violations")
    package static let interrupted: Self = Self("partial, interrupted", "recherche partielle, interrompue")
    package static let outOfMemory: Self = Self("partial, at the memory limit", "recherche partielle, faute de mémoire")
    package static let isPartial: Self = Self("This result is partial.", "Ce résultat est partiel.")
    package static let onlySampled: Self = Self("only sampled", "sondage seul")
    package static let noProof: Self = Self(
        "This is no proof of the whole design, since each focus has only its own steps and caps.",
        "Ce n'est pas une preuve pour toute la conception, car chaque thème s'en tient à ses étapes et à ses plafonds.")
    package static let biometricsAreOff: Self = Self("it is off", "la biométrie est désactivée")
    package static let guaranteesNotJudged: Self = Self(
        "Not judged here: the six guarantees, such as the limit on a stranger's tries. `unlocksim review` judges them.",
        "Non jugées ici : les six garanties, dont la limite des essais d'un inconnu. `unlocksim review` les juge.")
    package static let noWayBack: Self = Self(
        "Every step of the recovery that was possible has been taken, and the vault is still closed.",
        "Toutes les étapes possibles pour rouvrir le coffre ont été faites, et il reste fermé.")

    package static func seed(number: Int) -> Self { Self("The seed is \(number).", "La graine est \(number).") }
    package static func foundIn(focuses: String) -> Self { Self("Found in: \(focuses)", "Trouvé dans : \(focuses)") }
    package static func notSearched(focuses: String) -> Self {
        Self("Not searched: \(focuses).", "Thèmes non explorés : \(focuses).")
    }
    package static func idsOnlySampled(ids: String) -> Self {
        Self("Only samples speak for \(ids).", "Il n'y a que des sondages pour \(ids).")
    }
    package static func sampled(walks: Int) -> Self {
        Self("sampled by \(walks, "random walk")", "sondage par \(walks, "parcours aléatoire", "parcours aléatoires")")
    }
    package static func walkLength(steps: Int) -> Self {
        Self("\(steps, "step") on one path", "\(steps, "étape") par chemin")
    }
    package static func wrongPasscodes(count: Int) -> Self {
        Self("\(count, "wrong passcode") in a row", "\(count, "code incorrect", "codes incorrects") de suite")
    }
    package static func eachWalk(setups: Phrase) -> Self {
        Self("In some walks: \(setups)", "Dans certains parcours : \(setups)")
    }
    package static func startingAfter(scenario: String) -> Self {
        Self(
            "Every search starts at the end of \(scenario), and says nothing of other starts.",
            "Chaque recherche part de la fin de \(scenario), et ne dit rien des autres points de départ.")
    }
    package static func searchedCompletelyIn(focuses: String) -> Self {
        Self("Searched completely, within the caps: \(focuses)", "Exploré en entier, sous les plafonds : \(focuses)")
    }
    package static func sampledIn(focuses: String) -> Self {
        Self("Only sampled: \(focuses)", "Seulement sondé : \(focuses)")
    }
    package static func neverReachedIn(focuses: String) -> Self {
        Self("Never reached: \(focuses)", "Jamais atteint : \(focuses)")
    }
    package static func stepsOnlySampled(list: Phrase) -> Self {
        Self("These steps were only sampled: \(list).", "Ces étapes n'ont été que sondées : \(list).")
    }
    package static func stepsNeverTaken(list: Phrase) -> Self {
        Self(
            "These steps were never possible, and so were not judged: \(list).",
            "Ces étapes n'ont jamais été possibles, et n'ont donc pas été jugées : \(list).")
    }
    package static func startFails(scenario: String) -> Self {
        Self(
            "Nothing was searched, since the scenario at \(scenario) fails. Mend it, or give --from another.",
            "Rien n'a été exploré, car le scénario de \(scenario) échoue. Corrigez-le, ou donnez-en un autre à --from.")
    }
    package static func startDiffers(scenario: String, reason: Phrase) -> Self {
        Self(
            "The scenario at \(scenario) does not reach its end under the search's stand-in cryptography. Give --from another. \(reason)",
            "Le scénario de \(scenario) n'arrive pas à sa fin avec la cryptographie simplifiée de la recherche. Donnez-en un autre à --from. \(reason)"
        )
    }
    package static func waitingEvents(count: Int) -> Self {
        Self("\(count, "waiting audit event")", "\(count, "événement") d'audit en attente")
    }
    package static func wrongPasswords(count: Int) -> Self {
        Self(
            "\(count, "wrong password") in a row",
            "\(count, "mot de passe incorrect", "mots de passe incorrects") de suite")
    }
    package static func unreadNews(count: Int) -> Self {
        Self(
            "\(count, "unread security event")",
            "\(count, "événement de sécurité non lu", "événements de sécurité non lus")")
    }
    package static func failedScans(count: Int) -> Self {
        Self("\(count, "failed scan") in a row", "\(count, "scan") en échec de suite")
    }
    package static func misses(count: Int) -> Self {
        Self("\(count, "sensor miss", "sensor misses") in a row", "\(count, "échec") de suite au capteur")
    }
    package static func latches(count: Int) -> Self {
        Self("\(count, "reason") latched at once", "\(count, "motif retenu", "motifs retenus") à la fois")
    }
    package static func clockShift(span: Phrase) -> Self {
        Self("a clock \(span) off", "une horloge décalée de \(span)")
    }
    package static func waiting(span: Phrase) -> Self { Self("\(span) of waiting", "\(span) d'attente") }
    package static func limitRuns(name: Phrase) -> Self {
        Self("\(name) has not run out", "le délai (\(name)) n'est pas écoulé")
    }
    package static func backoffRuns(failure: Int) -> Self {
        Self("the backoff after failure \(failure) runs", "l'attente après l'échec n° \(failure) n'est pas écoulée")
    }
    package static func omission(steps: Phrase) -> Self {
        Self(
            "Left out, since it takes a jailbreak: \(steps).",
            "Étapes exclues, car elles exigent un jailbreak : \(steps).")
    }
    package static func heading(profile: Phrase, device: Phrase) -> Self {
        Self("Checking \(profile) on \(device).", "Vérification du profil \(profile) ; téléphone : \(device).")
    }
    package static func size(states: Int, capped: Int, transitions: Int, depth: Int) -> Self {
        Self(
            "  \(states, "state") (\(capped) past a cap), \(transitions, "transition"), depth \(depth)",
            "  \(states, "état") (dont \(capped) au-delà d'un plafond), \(transitions, "transition"), profondeur \(depth)"
        )
    }
    package static func after(steps: Phrase) -> Self { Self("After: \(steps)", "Après : \(steps)") }
    package static func steps(list: Phrase) -> Self { Self("Steps: \(list)", "Étapes : \(list)") }
    package static func caps(list: Phrase) -> Self { Self("At most: \(list)", "Au plus : \(list)") }
    package static func violatedBy(id: String) -> Self { Self("\(id) is violated by:", "\(id) est violé par :") }
    package static func toWatch(file: String) -> Self {
        Self("  To watch it: unlocksim play \(file.shellWord)", "  Pour le voir : unlocksim play \(file.shellWord)")
    }
    package static func onlyWhile(condition: Phrase) -> Self {
        Self(" (while \(condition))", " (tant que \(condition))")
    }
    package static func depthLimit(depth: Int) -> Self {
        Self("bounded at depth \(depth)", "recherche limitée à la profondeur \(depth)")
    }
    package static func stateLimit(states: Int) -> Self {
        Self("bounded at \(states) states", "recherche limitée à \(states, "état")")
    }
    package static func memoryLimit(mebibytes: Int) -> Self {
        Self(
            "Stopped at the memory limit of \(mebibytes) MiB. Raise --memory, or lower --depth.",
            "La limite de mémoire de \(mebibytes) Mio est atteinte. Augmentez --memory, ou réduisez --depth.")
    }
    package static func violations(ids: String) -> Self { Self("Violated: \(ids).", "Violations : \(ids).") }
    package static func noneWithinCaps(focuses: String) -> Self {
        Self(
            "There is no violation in any state that these focuses reach within their caps: \(focuses).",
            "Aucune violation dans les états que ces thèmes peuvent atteindre sous leurs plafonds : \(focuses).")
    }
    package static func noneSoFar(focuses: String) -> Self {
        Self(
            "Nothing was found on the paths that these focuses took, which says nothing of other paths: \(focuses).",
            "Rien n'a été trouvé sur les chemins suivis par ces thèmes, ce qui ne dit rien des autres chemins : \(focuses)."
        )
    }
    package static func neverArose(ids: String) -> Self {
        Self(
            "Nothing is shown for \(ids), whose situation never arose.",
            "Rien n'est démontré pour \(ids), dont la situation ne s'est jamais présentée.")
    }
    package static func progress(focus: String, depth: Int, states: Int, transitions: Int) -> Self {
        Self(
            "\(focus): depth \(depth), \(states) states, \(transitions) transitions",
            "\(focus) : profondeur \(depth), \(states, "état"), \(transitions, "transition")")
    }
}
