import Storage
import Text
import Wire

// What this module adds to the tables of those below it.

extension FileText {
    static func notAnAddress(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is not a server's address. Write it as `unlocksim serve` prints it, as in http://127.0.0.1:8107. There is no https.",
            "« \(text) » n'est pas l'adresse d'un serveur. Écrivez-la comme l'affiche `unlocksim serve`, par exemple http://127.0.0.1:8107. Le https n'est pas pris en charge."
        )
    }
}

extension LedgerText {
    static func isUTF16(path: String) -> Phrase {
        Phrase(
            "\(path) is in UTF-16, and a log is signed as UTF-8, so it was not judged. Use the file as it was exported.",
            "\(path) est en UTF-16, alors qu'un journal est signé en UTF-8 : il n'a pas été vérifié. Utilisez le fichier tel qu'il a été exporté."
        )
    }
}
