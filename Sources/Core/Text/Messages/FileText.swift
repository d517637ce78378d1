/// Why a file or a folder cannot be read or written.
package struct FileText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func file(_ text: FileText) -> Phrase { text.phrase }
}

extension FileText {
    package static let checkPath: Self = Self("Check the path.", "Vérifiez le chemin.")
    package static let checkPermissions: Self = Self(
        "Check its permissions, or choose another place.",
        "Vérifiez les droits d'accès, ou choisissez un autre emplacement.")
    package static let freeSpace: Self = Self(
        "Free some space, or choose another place.", "Libérez de la place, ou choisissez un autre emplacement.")
    package static let nameAFile: Self = Self("Name a file, not a folder.", "Indiquez un fichier, et non un dossier.")
    package static let chooseAnotherPlace: Self = Self("Choose another place.", "Choisissez un autre emplacement.")
    package static let noShippedScenarios: Self = Self(
        "The shipped scenarios are not beside the program, under share/unlocksim. Install it again, or name a file.",
        "Les scénarios fournis sont introuvables à côté du programme, dans share/unlocksim. Réinstallez-le, ou indiquez un fichier."
    )
    package static let noHome: Self = Self(
        "There is no home folder. Set HOME or XDG_STATE_HOME.",
        "Le dossier personnel est introuvable. Définissez HOME ou XDG_STATE_HOME.")

    package static func notFound(system: String) -> Self { Self("\(system)", "ce fichier ou ce dossier n'existe pas") }
    package static func notAFolder(system: String) -> Self {
        Self("\(system)", "un élément du chemin n'est pas un dossier")
    }
    package static func isAFolder(system: String) -> Self { Self("\(system)", "c'est un dossier") }
    package static func tooManyLinks(system: String) -> Self {
        Self("\(system)", "le chemin passe par trop de liens symboliques")
    }
    package static func nameTooLong(system: String) -> Self { Self("\(system)", "le nom est trop long") }
    package static func denied(system: String) -> Self { Self("\(system)", "l'accès est refusé") }
    package static func readOnly(system: String) -> Self { Self("\(system)", "le disque est protégé en écriture") }
    package static func diskFull(system: String) -> Self { Self("\(system)", "le disque est plein") }
    package static func overQuota(system: String) -> Self { Self("\(system)", "le quota de disque est dépassé") }
    package static func overSizeLimit(system: String) -> Self {
        Self("\(system)", "le fichier dépasse la taille autorisée")
    }
    package static func nameIsTaken(system: String) -> Self { Self("\(system)", "ce nom est déjà pris") }
    package static func otherCause(system: String) -> Self { Self("\(system)", "le système répond « \(system) »") }
    package static func cannotRead(path: String, cause: Phrase) -> Self {
        Self("Cannot read \(path): \(cause)", "Impossible de lire \(path) : \(cause)")
    }
    package static func cannotWrite(path: String, cause: Phrase) -> Self {
        Self("Cannot write \(path): \(cause)", "Impossible d'écrire \(path) : \(cause)")
    }
    package static func cannotCreate(path: String, cause: Phrase) -> Self {
        Self("Cannot create \(path): \(cause)", "Impossible de créer \(path) : \(cause)")
    }
    package static func cannotWriteOutput(cause: Phrase) -> Self {
        Self("Cannot write the output: \(cause)", "Impossible d'écrire le résultat : \(cause)")
    }
    package static func isAFile(path: String) -> Self {
        Self("\(path) is a file. Name a folder.", "\(path) est un fichier. Indiquez un dossier.")
    }
    package static func nothingChanged(cause: Phrase) -> Self {
        Self("\(cause) Nothing was changed.", "\(cause) Rien n'a été modifié.")
    }
    package static func tooLarge(path: String, mebibytes: Int) -> Self {
        Self("\(path) is larger than \(mebibytes) MiB. Split it.", "\(path) dépasse \(mebibytes) Mio. Découpez-le.")
    }

    package static func notText(path: String) -> Self {
        Self(
            "\(path):1: This is not a text file in UTF-8. Save it as UTF-8, in plain text.",
            "\(path):1: Ce n'est pas un fichier texte en UTF-8. Enregistrez-le en UTF-8, en texte brut."
        )
    }
    package static func unusableDatabase(path: String, cause: String) -> Self {
        Self(
            "Cannot use the database \(path): \(cause). Check the file, its permissions and the free space.",
            "Impossible d'utiliser la base de données \(path) : SQLite répond « \(cause) ». Vérifiez le fichier, ses droits d'accès et l'espace libre."
        )
    }
    package static func busyDatabase(path: String) -> Self {
        Self(
            "The database \(path) is busy, because another program has locked it. Close that program, or try again.",
            "La base de données \(path) est occupée, car un autre programme l'a verrouillée. Fermez ce programme, ou réessayez."
        )
    }
    package static func wouldReplaceScenario(path: String) -> Self {
        Self(
            "--output \(path) would put a report in place of a scenario, a profile or a team's words. Choose another name.",
            "--output \(path) remplacerait un scénario, un profil ou les mots d'une équipe par un rapport. Choisissez un autre nom."
        )
    }
    package static func wrote(path: String) -> Self { Self("Wrote \(path)", "Fichier écrit : \(path)") }
    package static func isAnInput(path: String) -> Self {
        Self(
            "\(path) is an input of this command, and is never overwritten. Choose another --output.",
            "\(path) est lu par cette commande, et ne sera jamais écrasé. Choisissez un autre --output.")
    }
    package static func mayBeEdited(path: String) -> Self {
        Self(
            "\(path) exists, and nothing shows that this command wrote it and nobody edited it. Choose another --output, or move it away.",
            "\(path) existe, et rien ne montre que cette commande l'a écrit sans que personne l'ait modifié. Choisissez un autre --output, ou déplacez-le."
        )
    }
    package static func wasEdited(path: String) -> Self {
        Self(
            "\(path) was edited since it was written. Choose another --output, or move it away.",
            "\(path) a été modifié depuis son écriture. Choisissez un autre --output, ou déplacez-le.")
    }
    package static func isADeadLink(path: String) -> Self {
        Self(
            "\(path) is a link to something that does not exist. Give that to --output, or remove the link.",
            "\(path) est un lien dont la cible n'existe pas. Donnez cette cible à --output, ou supprimez le lien.")
    }
    package static func isAFolderInTheWay(path: String) -> Self {
        Self(
            "\(path) is a folder, where a file is to go. Choose another --output, or move it away.",
            "\(path) est un dossier, à la place d'un fichier à écrire. Choisissez un autre --output, ou déplacez-le.")
    }
}
