import Text

/// Why a file or a folder cannot be read or written.
package enum FileText {
    static let checkPath: Phrase = Phrase("Check the path.", "Vérifiez le chemin.")
    static let checkPermissions: Phrase = Phrase(
        "Check its permissions, or choose another place.",
        "Vérifiez les droits d'accès, ou choisissez un autre emplacement.")
    static let freeSpace: Phrase = Phrase(
        "Free some space, or choose another place.", "Libérez de la place, ou choisissez un autre emplacement.")
    static let nameAFile: Phrase = Phrase("Name a file, not a folder.", "Indiquez un fichier, et non un dossier.")
    static let chooseAnotherPlace: Phrase = Phrase("Choose another place.", "Choisissez un autre emplacement.")
    static let noShippedScenarios: Phrase = Phrase(
        "The shipped scenarios are not beside the program, under share/unlocksim. Install it again, or name a file.",
        "Les scénarios fournis sont introuvables à côté du programme, dans share/unlocksim. Réinstallez-le, ou indiquez un fichier."
    )
    static let noShippedPackage: Phrase = Phrase(
        "The sources of the toolset are not beside this program. Install it again with `make install`, or from its package.",
        "Les sources de l'outillage ne sont pas à côté de ce programme. Réinstallez-le avec `make install`, ou depuis son paquet."
    )
    static let noCache: Phrase = Phrase(
        "There is no folder to keep the toolset in. Set HOME or XDG_CACHE_HOME.",
        "Aucun dossier ne peut recevoir l'outillage. Définissez HOME ou XDG_CACHE_HOME.")
    static let noHome: Phrase = Phrase(
        "There is no home folder. Set HOME or XDG_STATE_HOME.",
        "Le dossier personnel est introuvable. Définissez HOME ou XDG_STATE_HOME.")
    static func notFound(system: String) -> Phrase { Phrase("\(system)", "ce fichier ou ce dossier n'existe pas") }
    static func notAFolder(system: String) -> Phrase {
        Phrase("\(system)", "un élément du chemin n'est pas un dossier")
    }
    static func isAFolder(system: String) -> Phrase { Phrase("\(system)", "c'est un dossier") }
    static func tooManyLinks(system: String) -> Phrase {
        Phrase("\(system)", "le chemin passe par trop de liens symboliques")
    }
    static func nameTooLong(system: String) -> Phrase { Phrase("\(system)", "le nom est trop long") }
    static func denied(system: String) -> Phrase { Phrase("\(system)", "l'accès est refusé") }
    static func readOnly(system: String) -> Phrase { Phrase("\(system)", "le disque est protégé en écriture") }
    static func diskFull(system: String) -> Phrase { Phrase("\(system)", "le disque est plein") }
    static func overQuota(system: String) -> Phrase { Phrase("\(system)", "le quota de disque est dépassé") }
    static func overSizeLimit(system: String) -> Phrase {
        Phrase("\(system)", "le fichier dépasse la taille autorisée")
    }
    static func nameIsTaken(system: String) -> Phrase { Phrase("\(system)", "ce nom est déjà pris") }
    static func otherCause(system: String) -> Phrase { Phrase("\(system)", "le système répond « \(system) »") }
    static func cannotRead(path: String, cause: Phrase) -> Phrase {
        Phrase("Cannot read \(path): \(cause)", "Impossible de lire \(path) : \(cause)")
    }
    static func cannotWrite(path: String, cause: Phrase) -> Phrase {
        Phrase("Cannot write \(path): \(cause)", "Impossible d'écrire \(path) : \(cause)")
    }
    static func cannotCreate(path: String, cause: Phrase) -> Phrase {
        Phrase("Cannot create \(path): \(cause)", "Impossible de créer \(path) : \(cause)")
    }
    static func cannotWriteOutput(cause: Phrase) -> Phrase {
        Phrase("Cannot write the output: \(cause)", "Impossible d'écrire le résultat : \(cause)")
    }
    static func isAFile(path: String) -> Phrase {
        Phrase("\(path) is a file. Name a folder.", "\(path) est un fichier. Indiquez un dossier.")
    }
    static func nothingChanged(cause: Phrase) -> Phrase {
        Phrase("\(cause) Nothing was changed.", "\(cause) Rien n'a été modifié.")
    }
    static func tooLarge(path: String, mebibytes: Int) -> Phrase {
        Phrase("\(path) is larger than \(mebibytes) MiB. Split it.", "\(path) dépasse \(mebibytes) Mio. Découpez-le.")
    }
    static func notText(path: String) -> Phrase {
        Phrase(
            "\(path):1: This is not a text file in UTF-8. Save it as UTF-8, in plain text.",
            "\(path):1: Ce n'est pas un fichier texte en UTF-8. Enregistrez-le en UTF-8, en texte brut."
        )
    }
    static func unusableDatabase(path: String, cause: String) -> Phrase {
        Phrase(
            "Cannot use the database \(path): \(cause). Check the file, its permissions and the free space.",
            "Impossible d'utiliser la base de données \(path) : SQLite répond « \(cause) ». Vérifiez le fichier, ses droits d'accès et l'espace libre."
        )
    }
    package static func busyDatabase(path: String) -> Phrase {
        Phrase(
            "The database \(path) is busy, because another program has locked it. Close that program, or try again.",
            "La base de données \(path) est occupée, car un autre programme l'a verrouillée. Fermez ce programme, ou réessayez."
        )
    }
    static func isADeadLink(path: String) -> Phrase {
        Phrase(
            "\(path) is a link to something that does not exist. Give that to --output, or remove the link.",
            "\(path) est un lien dont la cible n'existe pas. Donnez cette cible à --output, ou supprimez le lien.")
    }
}
