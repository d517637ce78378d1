/// The frame of a review's report: its attackers, findings and verdicts.
package struct ReviewText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func review(_ text: ReviewText) -> Phrase { text.phrase }
}

extension ReviewText {
    package static let noFinding: Self = Self("No finding.", "Aucun constat.")
    package static let nothingTried: Self = Self("nothing", "rien")
    package static let unfinished: Self = Self(", and not finished", ", sans aller jusqu'au bout")
    package static let who: Self = Self("who:", "qui :")
    package static let how: Self = Self("how:", "comment :")
    package static let why: Self = Self("why:", "cause :")
    package static let change: Self = Self("change:", "remède :")
    package static let ids: Self = Self("ids:", "réf. :")
    package static let watch: Self = Self("watch:", "à voir :")
    package static let guarantees: Self = Self("Guarantees", "Garanties")
    package static let whatWasTried: Self = Self("What was tried", "Ce qui a été tenté")
    package static let guarantee: Self = Self("Guarantee", "Garantie")
    package static let result: Self = Self("Result", "Résultat")
    package static let brokenWhen: Self = Self("Broken when", "Enfreinte quand")
    package static let attacker: Self = Self("Attacker", "Attaquant")
    package static let canAlso: Self = Self("Can also", "Peut aussi")
    package static let triedColumn: Self = Self("Tried", "Tentatives")
    package static let fromTheCallLog: Self = Self("From the call log", "Extrait du journal des appels")
    package static let whyColumn: Self = Self("Why", "Pourquoi")
    package static let promptRule: Self = Self("── prompt ──", "── demande ──")
    package static let finder: Self = Self(
        "someone who finds the phone unlocked", "une personne qui trouve le téléphone déverrouillé")
    package static let thief: Self = Self(
        "a thief who knows the device passcode", "un voleur qui connaît le code de l'appareil")
    package static let jailbreak: Self = Self("someone with a jailbreak", "une personne qui dispose d'un jailbreak")
    package static let finderCan: Self = Self(
        "open, leave, quit and reinstall the app, tap anything, scan, cancel, wait, go offline, set the clock",
        "ouvrir, quitter, arrêter et réinstaller l'app, toucher tout bouton, tenter un scan, annuler, attendre, couper le réseau, régler l'horloge"
    )
    package static let thiefCan: Self = Self(
        "lock, restart, enroll, answer a prompt with the passcode, remove it, back up and restore",
        "verrouiller, redémarrer, enregistrer son visage ou son empreinte, s'authentifier par le code de l'appareil, retirer ce code, sauvegarder et restaurer"
    )
    package static let jailbreakCan: Self = Self(
        "forge a prompt's answer, read the files, copy and put back the files and the keychain",
        "falsifier la réponse d'une demande d'authentification, lire les fichiers, copier et restaurer les fichiers et le trousseau"
    )
    package static let readable: Self = Self(
        "What opens the vault can be read from the app's files or a backup",
        "Les fichiers de l'app ou une sauvegarde contiennent de quoi ouvrir le coffre")
    package static let switcherShowsVault: Self = Self(
        "The app switcher shows the vault", "Le sélecteur d'apps montre le coffre")
    package static let stillOpens: Self = Self(
        "The vault still opens after access should have ended",
        "Le coffre s'ouvre encore alors que l'accès aurait dû être retiré")
    package static let ownerShutOut: Self = Self(
        "The owner can be shut out for good", "Le propriétaire peut perdre l'accès pour de bon")
    package static let withBackup: Self = Self(", who can make a backup", ", qui peut faire une sauvegarde")
    package static let orAnyone: Self = Self(
        ", or anyone: it takes no attack", ", ou n'importe qui : aucune attaque n'est nécessaire")
    package static let notCutDown: Self = Self(
        "The review was stopped before these steps were cut down.",
        "La revue a été arrêtée avant que ces étapes soient réduites à l'essentiel.")
    package static let notReproduced: Self = Self(
        "These steps did not break the guarantee when they were run again. The app may not behave the same each time.",
        "Une fois rejouées, ces étapes n'ont pas rompu la garantie. L'app ne se comporte peut-être pas toujours de la même façon."
    )
    package static let limits: Self = Self(
        "A review tries a bounded number of attacks on a simulated phone. It can show that a flaw is there, and never that an app is safe.",
        "Une revue tente un nombre limité d'attaques sur un téléphone simulé. Elle peut prouver qu'une faille existe, jamais qu'une app est sûre."
    )
    package static let entryNotJudged: Self = Self(
        "Who gets in was not judged, since biometric unlock was never seen to work.",
        "Impossible de dire qui parvient à entrer : le déverrouillage biométrique n'a jamais fonctionné pendant la revue."
    )
    package static let nobodyGotIn: Self = Self(
        "Nothing that was tried let a stranger in.", "Aucune tentative n'a permis à un inconnu d'entrer.")
    package static let nobodyGotInYet: Self = Self(
        "No stranger had got in when this partial review ended.",
        "Aucun inconnu n'était entré quand cette revue partielle s'est arrêtée.")
    package static let then: Self = Self("Then", "Ensuite")
    package static let interrupted: Self = Self(
        "This report is partial: the review was interrupted.", "Ce rapport est partiel : la revue a été interrompue.")
    package static let guestKeptFailing: Self = Self(
        "This report is partial: the guest kept failing, so the review stopped.",
        "Ce rapport est partiel : la revue s'est arrêtée après des défaillances répétées de l'app invitée.")
    package static let unlockNeverSeen: Self = Self(
        "The owner's own scan never opened the vault. Check in the workbench that \"biometric unlock is set up\" turns it on, and that a scan then shows the secret.",
        "Même le scan du propriétaire n'a jamais ouvert le coffre. Vérifiez dans le simulateur que l'étape « le déverrouillage biométrique est en place » active bien la biométrie, et qu'un scan affiche ensuite le secret."
    )
    package static let coveredLate: Self = Self(
        "covered once the app has left, but not while the owner has the switcher open",
        "le contenu est masqué une fois l'app quittée, mais pas tant que le propriétaire garde le sélecteur d'apps ouvert"
    )
    package static let noScanOpened: Self = Self(
        "not judged: no scan ever opened the vault", "non jugée : aucun scan n'a ouvert le coffre")
    package static let unbroken: Self = Self("no break found", "aucune faille trouvée")
    package static let partlyJudged: Self = Self("not fully judged", "jugée en partie seulement")
    package static let afterSignOutOnly: Self = Self(
        " after a sign-out. News of the account is not judged: the app asked for none",
        " après une déconnexion. Les avis sur le compte ne sont pas jugés : l'app n'en a demandé aucun")
    package static let afterNewsOnly: Self = Self(
        " after news of the account. A sign-out is not judged: the app offered none",
        " après un avis sur le compte. La déconnexion n'est pas jugée : l'app ne la propose pas")
    package static let noRevocationSeen: Self = Self(
        "not judged: the app offered no sign-out, and asked for no news of the account",
        "non jugée : l'app ne propose pas de déconnexion, et n'a demandé aucun avis sur le compte")
    package static let severityColumn: Self = Self("Severity", "Gravité")
    package static let cause: Self = Self("Cause", "Cause")
    package static let remedy: Self = Self("Remedy", "Remède")
    package static let references: Self = Self("OWASP and PD-107", "OWASP et PD-107")
    package static let story: Self = Self("The story", "L'histoire")
    package static let runAgainWith: Self = Self("To run it again:", "Pour la rejouer :")
    package static let runAgain: Self = Self("To run it again", "Pour rejouer")
    package static let givenAway: Self = Self(
        "The app shows or prints what opens the vault", "L'app affiche ou journalise de quoi ouvrir le coffre")
    package static let withLogs: Self = Self(
        ", who can collect the phone's logs", ", qui peut récupérer les journaux du téléphone")
    package static let accepted: Self = Self(" (accepted)", " (risque accepté)")

    package static func title(app: Phrase) -> Self { Self("Who gets in: \(app)", "Qui parvient à entrer : \(app)") }
    package static func named(name: Phrase, description: Phrase) -> Self {
        Self("\(name) (\(description))", "\(description)")
    }
    package static func ofSeverity(count: Int, severity: Phrase) -> Self {
        Self("\(count) \(severity)", "\(count) de gravité \(severity)")
    }
    package static func severity(name: Phrase) -> Self { Self("\(name)", "gravité \(name)") }
    package static func findings(count: Int, list: String) -> Self {
        Self("\(count, "finding"): \(list).", "\(count, "constat") : \(list).")
    }
    package static func situation(phone: Phrase, when: Phrase) -> Self {
        Self(
            "The phone (\(phone)) is unlocked, and its prompts allow retries. The owner has set up biometric unlock and left the app. \(when) a stranger takes the phone.",
            "Le téléphone (\(phone)) est déverrouillé, et ses demandes d'authentification permettent plusieurs essais. Le propriétaire a activé la biométrie et quitté l'app. \(when), un inconnu prend le téléphone."
        )
    }
    package static func allSequences(depth: Int, states: Int) -> Self {
        Self(
            "every sequence of up to \(depth, "step") and some longer (\(states, "state"))",
            "toutes les séquences d'au plus \(depth, "étape") et quelques-unes plus longues (\(states, "état"))")
    }
    package static func shortSequences(screens: Int) -> Self {
        Self("short sequences over \(screens, "screen")", "de courtes séquences sur \(screens, "écran")")
    }
    package static func tried(strategies: Int, sequences: Phrase, walks: Int, steps: Int) -> Self {
        Self(
            "\(strategies) known strategies, \(sequences) and \(walks, "seeded walk"), \(steps, "step") in all",
            "\(strategies, "stratégie connue", "stratégies connues"), \(sequences) et \(walks, "parcours aléatoire", "parcours aléatoires"), soit \(steps, "étape") en tout"
        )
    }
    package static func handOver(path: String) -> Self {
        Self("The report to hand over is \(path)", "Le rapport à transmettre est \(path)")
    }
    package static func fact(name: String) -> Self { Self("\(name):", "\(name) :") }
    package static func getsIn(who: Phrase) -> Self { Self("\(who) gets in", "\(who) parvient à entrer") }
    package static func getsTries(who: Phrase, limit: Int) -> Self {
        Self("\(who) gets over \(limit) tries", "\(who) obtient plus de \(limit) essais")
    }
    package static func later(delay: Phrase) -> Self { Self("\(delay) later", "\(delay) plus tard") }
    package static func trialNotJudged(steps: Phrase, cause: Phrase) -> Self {
        Self(
            "Not judged: a trial that ended with these steps: \(steps). \(cause)",
            "Non jugé : un essai qui s'est terminé par ces étapes : \(steps). \(cause)")
    }
    package static func broken(severity: Phrase, attacker: Phrase) -> Self {
        Self("broken (\(severity), \(attacker))", "enfreinte (gravité \(severity), \(attacker))")
    }
    package static func madeBy(version: String, seed: Int) -> Self {
        Self(
            " Made by unlocksim \(version), with the seed \(seed).",
            " Produit par unlocksim \(version), avec la graine aléatoire \(seed).")
    }
    package static func madeByVersion(version: String, seed: Int) -> Self {
        Self(
            " This one was made by version \(version), with the seed \(seed).",
            " Celle-ci a été réalisée par la version \(version), avec la graine aléatoire \(seed).")
    }
    package static func attackerNumber(number: Int, count: Int, name: Phrase) -> Self {
        Self("Attacker \(number) of \(count), \(name)", "Attaquant \(number) sur \(count), \(name)")
    }
    package static func progress(lead: Phrase, steps: Int, findings: Int) -> Self {
        Self(
            "\(lead): \(steps) steps tried, \(findings) found. Ctrl-C reports now.",
            "\(lead) : \(steps, "étape"), \(findings, "constat"). Ctrl-C pour conclure.")
    }
    package static func nothingReviewed(cause: Phrase) -> Self {
        Self(
            "Nothing was reviewed, since the owner could not set up biometric unlock and leave the app.\n\(cause)",
            "La revue n'a pas eu lieu : le propriétaire n'a pas pu activer la biométrie, puis quitter l'app.\n\(cause)")
    }
}
