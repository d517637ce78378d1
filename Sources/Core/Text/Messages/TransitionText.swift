/// What moves the app from one state to another.
package struct TransitionText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func transition(_ text: TransitionText) -> Phrase { text.phrase }
}

extension TransitionText {
    package static let comesToFront: Self = Self("app opened, or scan asked", "ouverture, ou scan demandé")
    package static let noObjection: Self = Self("no rule objects", "aucune règle ne s'y oppose")
    package static let policyObjects: Self = Self("a rule applies", "une règle l'exige")
    package static let match: Self = Self("a match", "reconnu")
    package static let miss: Self = Self("a miss", "non reconnu")
    package static let triesAreLeft: Self = Self("tries are left", "il reste des essais")
    package static let limitIsReached: Self = Self("too many failures", "trop d'échecs")
    package static let passwordAccepted: Self = Self("the right password", "bon mot de passe")
    package static let stillNeedsPassword: Self = Self("refused, or a new rule", "refusé, ou autre règle")
    package static let closes: Self = Self("user leaves, or taps Lock", "sortie ou verrouillage")
    package static let waitsToBeAsked: Self = Self("waits to be asked", "attend une demande")
    package static let canceled: Self = Self("canceled or interrupted", "annulé ou interrompu")
    package static let promptGivesWay: Self = Self("choice, error or a rule", "choix, erreur ou règle")
    package static let waitsToBeAskedAgain: Self = Self("waits for a new try", "attend un nouvel essai")
    package static let passwordIsChosen: Self = Self("user's choice, or a rule", "choix, ou règle qui l'exige")
    package static let biometricsAreAskedFor: Self = Self("scan asked for", "un scan est demandé")
    package static let leavesFront: Self = Self("user leaves the app", "l'app est quittée")
    package static let objectionCloses: Self = Self("a rule closes the vault", "une règle ferme le coffre")
    package static let turnedOn: Self = Self("turned on", "activer")
    package static let keyReadBack: Self = Self("a scan confirms", "un scan confirme")
    package static let enablingFails: Self = Self("it fails", "échec")
    package static let turnedOff: Self = Self("turned off, or signed out", "désactivation ou déconnexion")
    package static let revokingReason: Self = Self("a risk, such as a new face", "un risque (visage ajouté…)")
    package static let purged: Self = Self("its key is deleted", "sa clé est supprimée")
    package static let phoneSaysYes: Self = Self("phone says yes", "réponse positive")
}
