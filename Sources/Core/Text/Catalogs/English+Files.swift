/// Why a file or a folder cannot be read or written.
extension English {
    func text(for key: FileText) -> String {
        switch key {
        case .notFound(let system): system
        case .notAFolder(let system): system
        case .isAFolder(let system): system
        case .tooManyLinks(let system): system
        case .nameTooLong(let system): system
        case .denied(let system): system
        case .readOnly(let system): system
        case .diskFull(let system): system
        case .overQuota(let system): system
        case .overSizeLimit(let system): system
        case .nameIsTaken(let system): system
        case .otherCause(let system): system
        case .cannotRead(let path, let cause): "Cannot read \(path): \(cause)"
        case .cannotWrite(let path, let cause): "Cannot write \(path): \(cause)"
        case .cannotCreate(let path, let cause): "Cannot create \(path): \(cause)"
        case .cannotWriteOutput(let cause): "Cannot write the output: \(cause)"
        case .checkPath: "Check the path."
        case .checkPermissions: "Check its permissions, or choose another place."
        case .freeSpace: "Free some space, or choose another place."
        case .nameAFile: "Name a file, not a folder."
        case .chooseAnotherPlace: "Choose another place."
        case .isAFile(let path): "\(path) is a file. Name a folder."
        case .nothingChanged(let cause): "\(cause) Nothing was changed."
        case .tooLarge(let path, let mebibytes): "\(path) is larger than \(mebibytes) MiB. Split it."
        case .brokenUTF8(let path):
            "\(path):1: This file is marked as UTF-8, but holds a byte that is not. Save it again, in UTF-8."
        case .notText(let path):
            "\(path):1: This is not a text file, or it is UTF-16 without a byte order mark or through a pipe. Save it as plain text, in UTF-8."
        case .noShippedScenarios:
            "The shipped scenarios are not beside the program, under share/unlocksim. Install it again, or name a file."
        case .noHome: "There is no home folder. Set HOME or XDG_STATE_HOME."
        case .unusableDatabase(let path, let cause):
            "Cannot use the database \(path): \(cause). Check the file, its permissions and the free space."
        case .busyDatabase(let path):
            "The database \(path) is busy, because another program has locked it. Close that program, or try again."
        case .wouldReplaceScenario(let path):
            "--output \(path) would put a report in place of a scenario, a profile or a team's words. Choose another name."
        case .wrote(let path): "Wrote \(path)"
        case .isAnInput(let path):
            "\(path) is an input of this command, and is never overwritten. Choose another --output."
        case .mayBeEdited(let path):
            "\(path) exists, and nothing shows that this command wrote it and nobody edited it. Choose another --output, or move it away."
        case .wasEdited(let path): "\(path) was edited since it was written. Choose another --output, or move it away."
        case .isADeadLink(let path):
            "\(path) is a link to something that does not exist. Give that to --output, or remove the link."
        case .isAFolderInTheWay(let path):
            "\(path) is a folder, where a file is to go. Choose another --output, or move it away."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
