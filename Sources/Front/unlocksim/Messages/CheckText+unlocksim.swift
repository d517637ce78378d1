import Explorer
import Text

extension CheckText {
    static let cryptography: Self = Self(
        "The search runs the real engine with cheap stand-in cryptography. Counterexamples run with the real one.",
        "La recherche fait tourner le vrai moteur avec une cryptographie simplifiée. Les contre-exemples sont rejoués avec la vraie."
    )
    static let withRetries: Self = Self(
        "With: prompts allow retries as on a real phone",
        "Avec : des demandes d'authentification qui permettent plusieurs essais, comme sur un vrai téléphone")
    static let isPartial: Self = Self("This result is partial.", "Ce résultat est partiel.")
    static let noProof: Self = Self(
        "This is no proof of the whole design, since each focus has only its own steps and caps.",
        "Ce n'est pas une preuve pour toute la conception, car chaque thème s'en tient à ses étapes et à ses plafonds.")
    static let guaranteesNotJudged: Self = Self(
        "Not judged here: the guarantees other than recovery, such as the limit on a stranger's tries. `unlocksim review` judges them.",
        "Non jugées ici : les garanties autres que la récupération, dont la limite des essais d'un inconnu. `unlocksim review` les juge."
    )
    static func seed(number: Int) -> Self { Self("The seed is \(number).", "La graine est \(number).") }
    static func foundIn(focuses: String) -> Self { Self("Found in: \(focuses)", "Trouvé dans : \(focuses)") }
    static func notSearched(focuses: String) -> Self {
        Self("Not searched: \(focuses).", "Thèmes non explorés : \(focuses).")
    }
    static func idsOnlySampled(ids: String) -> Self {
        Self("Only samples speak for \(ids).", "Il n'y a que des sondages pour \(ids).")
    }
    static func sampled(walks: Int) -> Self {
        Self("sampled by \(walks, "random walk")", "sondage par \(walks, "parcours aléatoire", "parcours aléatoires")")
    }
    static func eachWalk(setups: Phrase) -> Self {
        Self("In some walks: \(setups)", "Dans certains parcours : \(setups)")
    }
    static func startingAfter(scenario: String) -> Self {
        Self(
            "Every search starts at the end of \(scenario), and says nothing of other starts.",
            "Chaque recherche part de la fin de \(scenario), et ne dit rien des autres points de départ.")
    }
    static func searchedCompletelyIn(focuses: String) -> Self {
        Self("Searched completely, within the caps: \(focuses)", "Exploré en entier, sous les plafonds : \(focuses)")
    }
    static func sampledIn(focuses: String) -> Self {
        Self("Only sampled: \(focuses)", "Seulement sondé : \(focuses)")
    }
    static func neverReachedIn(focuses: String) -> Self {
        Self("Never reached: \(focuses)", "Jamais atteint : \(focuses)")
    }
    static func stepsOnlySampled(list: Phrase) -> Self {
        Self("These steps were only sampled: \(list).", "Ces étapes n'ont été que sondées : \(list).")
    }
    static func stepsNeverTaken(list: Phrase) -> Self {
        Self(
            "These steps were never possible, and so were not judged: \(list).",
            "Ces étapes n'ont jamais été possibles, et n'ont donc pas été jugées : \(list).")
    }
    static func startFails(scenario: String) -> Self {
        Self(
            "Nothing was searched, since the scenario at \(scenario) fails. Mend it, or give --from another.",
            "Rien n'a été exploré, car le scénario de \(scenario) échoue. Corrigez-le, ou donnez-en un autre à --from.")
    }
    static func startDiffers(scenario: String, reason: Phrase) -> Self {
        Self(
            "The scenario at \(scenario) does not reach its end under the search's stand-in cryptography. Give --from another. \(reason)",
            "Le scénario de \(scenario) n'arrive pas à sa fin avec la cryptographie simplifiée de la recherche. Donnez-en un autre à --from. \(reason)"
        )
    }
    static func omission(steps: Phrase) -> Self {
        Self(
            "Left out, since it takes a jailbreak: \(steps).",
            "Étapes exclues, car elles exigent un jailbreak : \(steps).")
    }
    static func heading(profile: Phrase, device: Phrase) -> Self {
        Self("Checking \(profile) on \(device).", "Vérification du profil \(profile) ; téléphone : \(device).")
    }
    static func size(states: Int, capped: Int, transitions: Int, depth: Int) -> Self {
        Self(
            "  \(states, "state") (\(capped) past a cap), \(transitions, "transition"), depth \(depth)",
            "  \(states, "état") (dont \(capped) au-delà d'un plafond), \(transitions, "transition"), profondeur \(depth)"
        )
    }
    static func after(steps: Phrase) -> Self { Self("After: \(steps)", "Après : \(steps)") }
    static func steps(list: Phrase) -> Self { Self("Steps: \(list)", "Étapes : \(list)") }
    static func caps(list: Phrase) -> Self { Self("At most: \(list)", "Au plus : \(list)") }
    static func violatedBy(id: String) -> Self { Self("\(id) is violated by:", "\(id) est violé par :") }
    static func toWatch(file: String) -> Self {
        Self("  To watch it: unlocksim play \(file.shellWord)", "  Pour le voir : unlocksim play \(file.shellWord)")
    }
    static func onlyWhile(condition: Phrase) -> Self {
        Self(" (while \(condition))", " (tant que \(condition))")
    }
    static func depthLimit(depth: Int) -> Self {
        Self("bounded at depth \(depth)", "recherche limitée à la profondeur \(depth)")
    }
    static func stateLimit(states: Int) -> Self {
        Self("bounded at \(states) states", "recherche limitée à \(states, "état")")
    }
    static func memoryLimit(mebibytes: Int) -> Self {
        Self(
            "Stopped at the memory limit of \(mebibytes) MiB. Raise --memory, or lower --depth.",
            "La limite de mémoire de \(mebibytes) Mio est atteinte. Augmentez --memory, ou réduisez --depth.")
    }
    static func violations(ids: String) -> Self { Self("Violated: \(ids).", "Violations : \(ids).") }
    static func noneWithinCaps(focuses: String) -> Self {
        Self(
            "There is no violation in any state that these focuses reach within their caps: \(focuses).",
            "Aucune violation dans les états que ces thèmes peuvent atteindre sous leurs plafonds : \(focuses).")
    }
    static func noneSoFar(focuses: String) -> Self {
        Self(
            "Nothing was found on the paths that these focuses took, which says nothing of other paths: \(focuses).",
            "Rien n'a été trouvé sur les chemins suivis par ces thèmes, ce qui ne dit rien des autres chemins : \(focuses)."
        )
    }
    static func neverArose(ids: String) -> Self {
        Self(
            "Nothing is shown for \(ids), whose situation never arose.",
            "Rien n'est démontré pour \(ids), dont la situation ne s'est jamais présentée.")
    }
    static func progress(focus: String, depth: Int, states: Int, transitions: Int) -> Self {
        Self(
            "\(focus): depth \(depth), \(states) states, \(transitions) transitions",
            "\(focus) : profondeur \(depth), \(states, "état"), \(transitions, "transition")")
    }
    static func noSuchFeature(focus: String) -> Self {
        Self(
            "This design has nothing for the focus \(focus) to search. Name a design that has, with --profile.",
            "Ce modèle n'a rien à explorer pour le thème \(focus). Indiquez-en un autre avec --profile.")
    }
    static func notClaimed(ids: String) -> Self {
        Self(
            "The design has no rule for these, so they were not judged: \(ids).",
            "Le modèle n'a pas de règle sur ces points, qui n'ont donc pas été jugés : \(ids).")
    }
}
