import Text

/// What `wrap` and `toolset` say.
package enum WrapText {
    // MARK: The toolset

    package static let onlyOnLinux: Phrase = Phrase(
        "The modules that stand in for Apple's are built only on Linux. Use a Linux container.",
        "Les modules qui remplacent ceux d'Apple ne se compilent que sous Linux. Utilisez un conteneur Linux.")
    package static let noSwift: Phrase = Phrase(
        "Swift is not on the PATH. Install Swift 6.2 or later.",
        "Swift n'est pas dans le PATH. Installez Swift 6.2 ou plus récent.")
    package static let noLibraries: Phrase = Phrase(
        "The toolset needs three packages. Run: sudo apt install pkg-config libsodium-dev libssl-dev",
        "L'outillage a besoin de trois paquets. Lancez : sudo apt install pkg-config libsodium-dev libssl-dev")
    package static let buildingToolset: Phrase = Phrase(
        "Building the modules that stand in for Apple's. This takes about two minutes, the first time only…",
        "Compilation des modules qui remplacent ceux d'Apple. Cela prend environ deux minutes, la première fois seulement…"
    )
    package static func toolsetFailed(output: String) -> Phrase {
        Phrase(
            "The toolset could not be built. It needs Swift 6.2 or later. The build ended with:\n\(output)",
            "L'outillage n'a pas pu être compilé. Il faut Swift 6.2 ou plus récent. La compilation a fini par :\n\(output)"
        )
    }
    package static func noSuchToolset(path: String) -> Phrase {
        Phrase(
            "There is no toolset at \(path). Name a toolset.json, or leave --toolset out.",
            "Il n'y a pas d'outillage à \(path). Indiquez un toolset.json, ou retirez --toolset.")
    }

    // MARK: The package

    package static func needsFiles(folder: String) -> Phrase {
        Phrase(
            "There is no guest in \(folder) yet. Name your lock's Swift files, as in: unlocksim wrap App/AppLock.swift",
            "Il n'y a pas encore d'app invitée dans \(folder). Indiquez les fichiers Swift de votre verrou, par exemple : unlocksim wrap App/AppLock.swift"
        )
    }
    package static func noSwiftFile(path: String) -> Phrase {
        Phrase(
            "\(path) is neither a Swift file nor a folder with one. Check the path.",
            "\(path) n'est ni un fichier Swift ni un dossier qui en contient. Vérifiez le chemin.")
    }
    package static func folderIsTaken(folder: String) -> Phrase {
        Phrase(
            "\(folder) holds something other than a guest. Name a new folder with --into.",
            "\(folder) contient autre chose qu'une app invitée. Indiquez un nouveau dossier avec --into.")
    }
    package static func deadLink(link: String) -> Phrase {
        Phrase(
            "\(link) leads to a file that has moved or gone. Delete the link, and name the file again.",
            "\(link) mène à un fichier déplacé ou supprimé. Supprimez le lien, et indiquez à nouveau le fichier.")
    }
    package static func compiling(folder: String) -> Phrase {
        Phrase("Compiling the guest in \(folder)…", "Compilation de l'app invitée dans \(folder)…")
    }
    package static func buildFailed(output: String) -> Phrase {
        Phrase(
            "The guest could not be built. The build ended with:\n\(output)",
            "L'app invitée n'a pas pu être compilée. La compilation a fini par :\n\(output)")
    }
    package static func tryAgain(command: String) -> Phrase {
        Phrase(
            "Add a file by naming it, and build again with: \(command)",
            "Ajoutez un fichier en le nommant, et recompilez avec : \(command)")
    }
    package static func fillIn(adapter: String, command: String) -> Phrase {
        Phrase(
            "Every file compiles. Fill in the places marked FILL IN in \(adapter), and build again with: \(command)",
            "Tous les fichiers se compilent. Complétez les endroits marqués FILL IN dans \(adapter), et recompilez avec : \(command)"
        )
    }
    package static func isBuilt(program: String) -> Phrase {
        Phrase(
            "The guest is built.\nClick through it:  unlocksim --app \(program)\nReview it:         unlocksim review --app \(program)",
            "L'app invitée est compilée.\nPour la parcourir :  unlocksim --app \(program)\nPour sa revue :      unlocksim review --app \(program)"
        )
    }

    // MARK: What a file lacks

    package static func noErrors(file: String) -> Phrase {
        Phrase("\(file) lacks nothing so far.", "Il ne manque rien à \(file) pour l'instant.")
    }
    package static func doesNotCompile(file: String) -> Phrase {
        Phrase("\(file) does not compile:", "\(file) ne se compile pas :")
    }
    package static func atLine(number: Int) -> Phrase {
        Phrase("Line \(number): ", "Ligne \(number) : ")
    }
    package static func hasViews(names: String) -> Phrase {
        Phrase(
            "It holds views (\(names)), and there are none here. Let the adapter do what they do, and delete the file's link. If your lock is in it too, move that to a file of its own.",
            "Il contient des vues (\(names)), et il n'y en a pas ici. Confiez leur rôle à l'adaptateur, et supprimez le lien du fichier. Si votre verrou s'y trouve aussi, déplacez-le dans un fichier à part."
        )
    }
    package static func lacksModule(name: String, manifest: String) -> Phrase {
        Phrase(
            "It imports \(name), which is not here. Add \"\(name)\" to leftOutImports in \(manifest).",
            "Il importe \(name), qui n'existe pas ici. Ajoutez \"\(name)\" à leftOutImports dans \(manifest).")
    }
    package static func isInFile(names: String, file: String) -> Phrase {
        Phrase(
            "It uses \(names) from \(file). Add that file, or write a stand-in.",
            "Il utilise \(names), de \(file). Ajoutez ce fichier, ou écrivez un substitut.")
    }
    package static func lacksPlatform(name: String, standIns: String) -> Phrase {
        Phrase(
            "\(name) is a part of iOS that the simulated phone does not have. If the lock does not rest on it, write a stand-in in \(standIns).",
            "\(name) est une partie d'iOS que le téléphone simulé n'a pas. Si le verrou n'en dépend pas, écrivez un substitut dans \(standIns)."
        )
    }
    package static func lacksName(name: String, standIns: String) -> Phrase {
        Phrase(
            "\(name) is in no file under this folder, so it may be a library's or a part of iOS that is not here. Add its file, or write a stand-in in \(standIns).",
            "\(name) n'est dans aucun fichier de ce dossier : il peut venir d'une bibliothèque, ou d'une partie d'iOS absente ici. Ajoutez son fichier, ou écrivez un substitut dans \(standIns)."
        )
    }
    package static func lacksMember(name: String, type: String, standIns: String) -> Phrase {
        Phrase(
            "\(type) has no \(name) here. Add the file that extends it, or write an extension in \(standIns).",
            "\(type) n'a pas de \(name) ici. Ajoutez le fichier qui l'étend, ou écrivez une extension dans \(standIns)."
        )
    }
    package static func compilerSays(text: String) -> Phrase {
        Phrase("The compiler says: \(text)", "Le compilateur dit : \(text)")
    }
    package static let mayFollow: Phrase = Phrase(
        "It has other errors, which may follow from these.", "Il a d'autres erreurs, qui en découlent peut-être.")
}
