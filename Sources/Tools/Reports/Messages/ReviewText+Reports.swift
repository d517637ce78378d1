import Review
import Text

extension ReviewText {
    static let noFinding: Self = Self("No finding.", "Aucun constat.")
    static let nothingTried: Self = Self("nothing", "rien")
    static let unfinished: Self = Self(", and not finished", ", sans aller jusqu'au bout")
    static let who: Self = Self("who:", "qui :")
    static let how: Self = Self("how:", "comment :")
    static let why: Self = Self("why:", "cause :")
    static let change: Self = Self("change:", "remède :")
    static let ids: Self = Self("ids:", "réf. :")
    static let watch: Self = Self("watch:", "à voir :")
    static let guarantees: Self = Self("Guarantees", "Garanties")
    static let whatWasTried: Self = Self("What was tried", "Ce qui a été tenté")
    static let guarantee: Self = Self("Guarantee", "Garantie")
    static let result: Self = Self("Result", "Résultat")
    static let brokenWhen: Self = Self("Broken when", "Enfreinte quand")
    static let attacker: Self = Self("Attacker", "Attaquant")
    static let canAlso: Self = Self("Can also", "Peut aussi")
    static let triedColumn: Self = Self("Tried", "Tentatives")
    static let fromTheCallLog: Self = Self("From the call log", "Extrait du journal des appels")
    static let whyColumn: Self = Self("Why", "Pourquoi")
    static let promptRule: Self = Self("── prompt ──", "── demande ──")
    static let withBackup: Self = Self(", who can make a backup", ", qui peut faire une sauvegarde")
    static let notCutDown: Self = Self(
        "The review was stopped before these steps were cut down.",
        "La revue a été arrêtée avant que ces étapes soient réduites à l'essentiel.")
    static let notReproduced: Self = Self(
        "These steps did not break the guarantee when they were run again. The app may not behave the same each time.",
        "Une fois rejouées, ces étapes n'ont pas rompu la garantie. L'app ne se comporte peut-être pas toujours de la même façon."
    )
    static let limits: Self = Self(
        "A review tries a bounded number of attacks on a simulated phone. It can show that a flaw is there, and never that an app is safe.",
        "Une revue tente un nombre limité d'attaques sur un téléphone simulé. Elle peut prouver qu'une faille existe, jamais qu'une app est sûre."
    )
    static let entryNotJudged: Self = Self(
        "Who gets in was not judged, since biometric unlock was never seen to work.",
        "Impossible de dire qui parvient à entrer : le déverrouillage biométrique n'a jamais fonctionné pendant la revue."
    )
    static let nobodyGotIn: Self = Self(
        "Nothing that was tried let a stranger in.", "Aucune tentative n'a permis à un inconnu d'entrer.")
    static let nobodyGotInYet: Self = Self(
        "No stranger had got in when this partial review ended.",
        "Aucun inconnu n'était entré quand cette revue partielle s'est arrêtée.")
    static let then: Self = Self("Then", "Ensuite")
    static let interrupted: Self = Self(
        "This report is partial: the review was interrupted.", "Ce rapport est partiel : la revue a été interrompue.")
    static let unlockNeverSeen: Self = Self(
        "The owner's own scan never opened the vault. Check in the workbench that \"biometric unlock is set up\" turns it on, and that a scan then shows the secret.",
        "Même le scan du propriétaire n'a jamais ouvert le coffre. Vérifiez dans le simulateur que l'étape « le déverrouillage biométrique est en place » active bien la biométrie, et qu'un scan affiche ensuite le secret."
    )
    static let coveredLate: Self = Self(
        "covered once the app has left, but not while the owner has the switcher open",
        "le contenu est masqué une fois l'app quittée, mais pas tant que le propriétaire garde le sélecteur d'apps ouvert"
    )
    static let noScanOpened: Self = Self(
        "not judged: no scan ever opened the vault", "non jugée : aucun scan n'a ouvert le coffre")
    static let unbroken: Self = Self("no break found", "aucune faille trouvée")
    static let partlyJudged: Self = Self("not fully judged", "jugée en partie seulement")
    static let afterSignOutOnly: Self = Self(
        " after a sign-out. News of the account is not judged: the app asked for none",
        " après une déconnexion. Les avis sur le compte ne sont pas jugés : l'app n'en a demandé aucun")
    static let afterNewsOnly: Self = Self(
        " after news of the account. A sign-out is not judged: the app offered none",
        " après un avis sur le compte. La déconnexion n'est pas jugée : l'app ne la propose pas")
    static let severityColumn: Self = Self("Severity", "Gravité")
    static let cause: Self = Self("Cause", "Cause")
    static let remedy: Self = Self("Remedy", "Remède")
    static let references: Self = Self("OWASP and PD-107", "OWASP et PD-107")
    static let story: Self = Self("The story", "L'histoire")
    static let withLogs: Self = Self(
        ", who can collect the phone's logs", ", qui peut récupérer les journaux du téléphone")
    static let accepted: Self = Self(" (accepted)", " (risque accepté)")
    static func title(app: Phrase) -> Self { Self("Who gets in: \(app)", "Qui parvient à entrer : \(app)") }
    static func named(name: Phrase, description: Phrase) -> Self {
        Self("\(name) (\(description))", "\(description)")
    }
    static func ofSeverity(count: Int, severity: Phrase) -> Self {
        Self("\(count) \(severity)", "\(count) de gravité \(severity)")
    }
    static func severity(name: Phrase) -> Self { Self("\(name)", "gravité \(name)") }
    static func findings(count: Int, list: String) -> Self {
        Self("\(count, "finding"): \(list).", "\(count, "constat") : \(list).")
    }
    static func allSequences(depth: Int, states: Int) -> Self {
        Self(
            "every sequence of up to \(depth, "step") and some longer (\(states, "state"))",
            "toutes les séquences d'au plus \(depth, "étape") et quelques-unes plus longues (\(states, "état"))")
    }
    static func shortSequences(screens: Int) -> Self {
        Self("short sequences over \(screens, "screen")", "de courtes séquences sur \(screens, "écran")")
    }
    static func tried(strategies: Int, sequences: Phrase, walks: Int, steps: Int) -> Self {
        Self(
            "\(strategies) known strategies, \(sequences) and \(walks, "seeded walk"), \(steps, "step") in all",
            "\(strategies, "stratégie connue", "stratégies connues"), \(sequences) et \(walks, "parcours aléatoire", "parcours aléatoires"), soit \(steps, "étape") en tout"
        )
    }
    static func handOver(path: String) -> Self {
        Self("The report to hand over is \(path)", "Le rapport à transmettre est \(path)")
    }
    static func fact(name: String) -> Self { Self("\(name):", "\(name) :") }
    static func later(delay: Phrase) -> Self { Self("\(delay) later", "\(delay) plus tard") }
    static func trialNotJudged(steps: Phrase, cause: Phrase) -> Self {
        Self(
            "Not judged: a trial that ended with these steps: \(steps). \(cause)",
            "Non jugé : un essai qui s'est terminé par ces étapes : \(steps). \(cause)")
    }
    static func actionNotJudged(steps: Phrase) -> Self {
        Self(
            "Not judged: an action asks for a scan when \(steps). The review could not tell whether it goes through without a match. Try that by hand.",
            "Non jugé : une action demande un scan après « \(steps) ». La revue n'a pas pu établir si elle aboutit sans reconnaissance. Vérifiez-le à la main."
        )
    }
    static let someActionNotJudged: Self = Self(
        " An action that asks for a scan was not judged.", " Une action qui demande un scan n'a pas été jugée.")
    static let actionIsLeftOut: Self = Self(
        ", but an action that asks for a scan was not judged", ", mais une action qui demande un scan n'a pas été jugée"
    )
    static func broken(severity: Phrase, attacker: Phrase) -> Self {
        Self("broken (\(severity), \(attacker))", "enfreinte (gravité \(severity), \(attacker))")
    }
    static let runAgainWith: Self = Self(
        "This fails until the flaw is mended:", "Ceci échoue tant que la faille n'est pas corrigée :")
    static let runAgain: Self = Self("Regression test", "Test de non-régression")
    static let place: Self = Self("where:", "où :")
    static let idColumn: Self = Self("Id", "Identifiant")
    static let findingColumn: Self = Self("Finding", "Constat")
    static let whereColumn: Self = Self("Where", "Où")
    static let nothingAboveLow: Self = Self("No finding above low.", "Aucun constat au-dessus de la gravité faible.")
    static let onlyAcceptedWaysIn: Self = Self(
        "A stranger got in only by ways that are accepted.",
        "Un inconnu n'est entré que par des voies dont le risque est accepté.")
    static let noAttacker: Self = Self("nobody: it takes no attack", "personne : aucune attaque n'est nécessaire")
    static func stepsNotPictured(count: Int) -> Self {
        Self(
            "The pictures leave out \(count, "step") from the middle. The regression test has them all.",
            "Les images omettent \(count, "étape") du milieu. Le test de non-régression les contient toutes.")
    }
    static let withAppOpen: Self = Self(", who finds the app open", ", avec l'app ouverte")
    static func acceptedCount(count: Int) -> Self {
        Self(" \(count, "accepted risk").", " \(count, "risque accepté", "risques acceptés").")
    }
    static func moreSteps(count: Int) -> Self {
        Self("… \(count, "more step") …", "… \(count, "autre étape", "autres étapes") …")
    }
    static func moreTrialsFailed(count: Int) -> Self {
        Self(
            "The guest failed in \(count, "more trial").",
            "L'app invitée a échoué dans \(count, "autre essai", "autres essais").")
    }
    static func lowFinding(id: String, title: Phrase, who: Phrase, cause: Phrase) -> Self {
        Self("Low, \(id): \(title) (\(who)). \(cause)", "Gravité faible, \(id) : \(title) (\(who)). \(cause)")
    }
    static func reviewedOn(date: String, phone: Phrase) -> Self {
        Self(
            "Reviewed on \(date), on a simulated phone (\(phone)).",
            "Revue du \(date), sur un téléphone simulé (\(phone)).")
    }
    static func lockIsScanOr(fallback: Phrase) -> Self {
        Self("Its lock uses a scan, and \(fallback).", "Son verrou utilise un scan, et \(fallback).")
    }
    static func lockHasNoScan(fallback: Phrase) -> Self {
        Self(
            "The app opens with \(fallback). No scan was seen to open it, so its biometric unlock, if it has one, is not judged.",
            "L'app s'ouvre avec \(fallback). Aucun scan ne l'a ouverte : son éventuel déverrouillage biométrique n'est pas jugé."
        )
    }
    static let lockIsScanAlone: Self = Self(
        "The app opens at the phone's prompt alone.",
        "L'app ne s'ouvre que par la demande d'authentification du téléphone.")
    static func situation(when: Phrase) -> Self {
        Self(
            "The owner has set the lock up and left the app. \(when) a stranger takes the unlocked phone.",
            "Le propriétaire a mis le verrou en place et quitté l'app. \(when), un inconnu prend le téléphone déverrouillé."
        )
    }
    static func idleIsTried(time: Phrase) -> Self {
        Self(
            "The app claims to lock after \(time) untouched, and that was tried too.",
            "L'app dit se verrouiller après \(time) sans geste, ce qui a aussi été vérifié.")
    }
    static let idleIsNotTried: Self = Self(
        "Whether it locks when left open is not judged.", "Son verrouillage quand elle reste ouverte n'est pas jugé.")
    static let updateIsTried: Self = Self("Its update was tried too.", "Sa mise à jour a aussi été examinée.")
    static let updateIsNotTried: Self = Self("No update was tried.", "Aucune mise à jour n'a été examinée.")
    static let keypadWasNotReached: Self = Self(
        "; guessing the PIN is not judged, since the stranger never came to its keypad",
        " ; deviner le code PIN n'est pas jugé, car l'inconnu n'a jamais atteint son clavier")
    static let withPINOnly: Self = Self(
        " with the PIN. The app opened no prompt to unlock with",
        " avec le code PIN. L'app n'a ouvert aucune demande d'authentification pour se déverrouiller")
    static let noUnlockPrompt: Self = Self(
        "not judged: the app opened no prompt to unlock with",
        "non jugée : l'app n'a ouvert aucune demande d'authentification pour se déverrouiller")
    static let noRevocation: Self = Self(
        "not judged: the app offered no sign-out, and asked for no news of the account",
        "non jugée : l'app ne propose pas de déconnexion, et n'a demandé aucun avis sur le compte")
    static let noAccount: Self = Self("not judged: the app has no account", "non jugée : l'app n'a pas de compte")
    static func madeBy(version: String, seed: Int, owasp: String) -> Self {
        Self(
            " Made by unlocksim \(version), with the seed \(seed). OWASP's ids are those of \(owasp).",
            " Produit par unlocksim \(version), avec la graine aléatoire \(seed). Les identifiants OWASP sont ceux de \(owasp)."
        )
    }
}
