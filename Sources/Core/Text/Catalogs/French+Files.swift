/// Why a file or a folder cannot be read or written.
extension French {
    func text(for key: FileText) -> String {
        switch key {
        case .notFound: "ce fichier ou ce dossier n'existe pas"
        case .notAFolder: "un élément du chemin n'est pas un dossier"
        case .isAFolder: "c'est un dossier"
        case .tooManyLinks: "le chemin passe par trop de liens symboliques"
        case .nameTooLong: "le nom est trop long"
        case .denied: "l'accès est refusé"
        case .readOnly: "le disque est protégé en écriture"
        case .diskFull: "le disque est plein"
        case .overQuota: "le quota de disque est dépassé"
        case .overSizeLimit: "le fichier dépasse la taille autorisée"
        case .nameIsTaken: "ce nom est déjà pris"
        case .otherCause(let system): "le système répond « \(system) »"
        case .cannotRead(let path, let cause): "Impossible de lire \(path) : \(cause)"
        case .cannotWrite(let path, let cause): "Impossible d'écrire \(path) : \(cause)"
        case .cannotCreate(let path, let cause): "Impossible de créer \(path) : \(cause)"
        case .cannotWriteOutput(let cause): "Impossible d'écrire le résultat : \(cause)"
        case .checkPath: "Vérifiez le chemin."
        case .checkPermissions: "Vérifiez les droits d'accès, ou choisissez un autre emplacement."
        case .freeSpace: "Libérez de la place, ou choisissez un autre emplacement."
        case .nameAFile: "Indiquez un fichier, et non un dossier."
        case .chooseAnotherPlace: "Choisissez un autre emplacement."
        case .isAFile(let path): "\(path) est un fichier. Indiquez un dossier."
        case .nothingChanged(let cause): "\(cause) Rien n'a été modifié."
        case .tooLarge(let path, let mebibytes): "\(path) dépasse \(mebibytes) Mio. Découpez-le."
        case .brokenUTF8(let path):
            "\(path):1: Ce fichier se déclare en UTF-8, mais contient un octet qui n'en est pas. Enregistrez-le de nouveau, en UTF-8."
        case .notText(let path):
            "\(path):1: Ce n'est pas un fichier texte, ou bien c'est de l'UTF-16 sans indicateur d'ordre des octets ou reçu par un tube. Enregistrez-le en texte brut, en UTF-8."
        case .noShippedScenarios:
            "Les scénarios fournis sont introuvables à côté du programme, dans share/unlocksim. Réinstallez-le, ou indiquez un fichier."
        case .noHome: "Le dossier personnel est introuvable. Définissez HOME ou XDG_STATE_HOME."
        case .unusableDatabase(let path, let cause):
            "Impossible d'utiliser la base de données \(path) : SQLite répond « \(cause) ». Vérifiez le fichier, ses droits d'accès et l'espace libre."
        case .busyDatabase(let path):
            "La base de données \(path) est occupée, car un autre programme l'a verrouillée. Fermez ce programme, ou réessayez."
        case .wouldReplaceScenario(let path):
            "--output \(path) remplacerait un scénario, un profil ou les mots d'une équipe par un rapport. Choisissez un autre nom."
        case .wrote(let path): "Fichier écrit : \(path)"
        case .isAnInput(let path):
            "\(path) est lu par cette commande, et ne sera jamais écrasé. Choisissez un autre --output."
        case .mayBeEdited(let path):
            "\(path) existe, et rien ne montre que cette commande l'a écrit sans que personne l'ait modifié. Choisissez un autre --output, ou déplacez-le."
        case .wasEdited(let path):
            "\(path) a été modifié depuis son écriture. Choisissez un autre --output, ou déplacez-le."
        case .isADeadLink(let path):
            "\(path) est un lien dont la cible n'existe pas. Donnez cette cible à --output, ou supprimez le lien."
        case .isAFolderInTheWay(let path):
            "\(path) est un dossier, à la place d'un fichier à écrire. Choisissez un autre --output, ou déplacez-le."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
