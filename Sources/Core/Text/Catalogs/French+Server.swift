/// What is said of the real server behind `--server`.
extension French {
    func text(for key: ServerText) -> String {
        switch key {
        case .passwordWasChanged:
            "Le serveur a refusé le mot de passe de démo : quelqu'un l'a changé. Saisissez le sien, ou lancez une histoire, qui le rétablit."
        case .needsEmbeddedBackend: "Il faut le serveur intégré : l'état interne d'un vrai serveur est inaccessible."
        case .invariantsNotJudged: "Non jugés avec un vrai serveur : INV-107-04, et le journal de INV-107-10."
        case .isInUse: "Une autre exécution utilise les comptes de démo du serveur. Réessayez quand elle sera finie."
        case .waitingForOtherRun: "En attente d'une autre exécution, qui utilise les comptes de démo du serveur."
        case .turnWasLost:
            "Le serveur a redémarré pendant ce scénario, ou a cédé ses comptes de démo à une autre exécution. Relancez-le."
        case .runIsNotSaved: "Avec un serveur, parcours non enregistré."
        case .isDown(let address):
            "\(address) ne répond pas. Pour démarrer le serveur : unlocksim serve --data backend --demo-accounts"
        case .isUnwell(let address):
            "\(address) répond, mais ne peut ni stocker ni signer. Son propre journal dit pourquoi."
        case .hasNoDemoAccounts(let address):
            "\(address) ne propose pas les comptes de démo. Démarrez le serveur de cette version avec --demo-accounts."
        case .refused(let address, let answer):
            "Vérifiez que \(address) est bien l'adresse affichée par `unlocksim serve`. Sa réponse : \(answer)"
        case .keepsOwnTime(let left):
            "Le serveur refuse les connexions pendant encore \(left) de temps réel. Attendre sur le téléphone n'avance pas son horloge."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
