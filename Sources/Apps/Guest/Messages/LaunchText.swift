import Text

/// Why a guest cannot be started.
enum LaunchText {
    static let noProgram: Phrase = Phrase(
        "--app names no program. Give its command.", "--app n'indique aucun programme. Donnez sa commande.")
    static func unclosedQuote(quote: String) -> Phrase {
        Phrase(
            "The command of --app has a \(quote) that is never closed. Close it.",
            "La commande de --app contient un \(quote) qui n'est jamais refermé. Refermez-le.")
    }
    static func noSuchProgram(name: String) -> Phrase {
        Phrase(
            "The guest cannot start: there is no program \"\(name)\". Give its path, in quotes if that has spaces.",
            "L'app invitée ne peut pas démarrer : le programme « \(name) » est introuvable. Donnez son chemin, entre guillemets s'il contient des espaces."
        )
    }
    static func notExecutable(path: String) -> Phrase {
        Phrase(
            "The guest cannot start: \(path) is not executable. Run chmod +x on it, or put its interpreter first.",
            "L'app invitée ne peut pas démarrer : \(path) n'est pas exécutable. Appliquez-lui chmod +x, ou faites-le précéder de son interpréteur."
        )
    }
}
