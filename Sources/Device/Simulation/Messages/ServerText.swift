import Text

/// What is said of the real server behind `--server`.
package enum ServerText {
    static let passwordWasChanged: Phrase = Phrase(
        "The server refused the demo password, so someone has changed it. Type theirs, or play a story, which puts it back.",
        "Le serveur a refusé le mot de passe de démo : quelqu'un l'a changé. Saisissez le sien, ou lancez une histoire, qui le rétablit."
    )
    static let needsEmbeddedBackend: Phrase = Phrase(
        "This needs the embedded backend. A real server's insides cannot be reached.",
        "Il faut le serveur intégré : l'état interne d'un vrai serveur est inaccessible.")
    static let turnWasLost: Phrase = Phrase(
        "The server restarted during this scenario, or gave its demo accounts to another run. Run it again.",
        "Le serveur a redémarré pendant ce scénario, ou a cédé ses comptes de démo à une autre exécution. Relancez-le.")
    static func isDown(address: String) -> Phrase {
        Phrase(
            "\(address) does not answer. Start it with: unlocksim serve --data backend --demo-accounts",
            "\(address) ne répond pas. Pour démarrer le serveur : unlocksim serve --data backend --demo-accounts")
    }
    static func isUnwell(address: String) -> Phrase {
        Phrase(
            "\(address) answers, but cannot store or sign. Its own log says why.",
            "\(address) répond, mais ne peut ni stocker ni signer. Son propre journal dit pourquoi.")
    }
    package static func hasNoDemoAccounts(address: String) -> Phrase {
        Phrase(
            "\(address) does not offer the demo accounts. Start this version's server with --demo-accounts.",
            "\(address) ne propose pas les comptes de démo. Démarrez le serveur de cette version avec --demo-accounts.")
    }
    static func refused(address: String, answer: String) -> Phrase {
        Phrase(
            "Check that \(address) is what `unlocksim serve` printed. It answered: \(answer)",
            "Vérifiez que \(address) est bien l'adresse affichée par `unlocksim serve`. Sa réponse : \(answer)")
    }
    static func keepsOwnTime(left: Phrase) -> Phrase {
        Phrase(
            "The server refuses logins for \(left) more of real time. A wait on the phone does not move its clock.",
            "Le serveur refuse les connexions pendant encore \(left) de temps réel. Attendre sur le téléphone n'avance pas son horloge."
        )
    }
}
