/// Whether an audit log verifies, and where it was tampered with.
package struct LedgerText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func ledger(_ text: LedgerText) -> Phrase { text.phrase }
}

extension LedgerText {
    package static let afterHead: Self = Self(
        "something follows the signed head, which must be last",
        "quelque chose suit le sceau final, qui doit venir en dernier")
    package static let editedHead: Self = Self(
        "the head was edited: its signature does not match",
        "le sceau final a été modifié : sa signature ne correspond pas")
    package static let foreignHead: Self = Self(
        "the head belongs to another log", "le sceau final est celui d'un autre journal")

    package static func verifies(path: String, records: Int, chains: Int) -> Self {
        Self(
            "\(path) verifies: \(records) records in \(chains, "chain"), and the signed head.",
            "\(path) est intègre : \(records, "enregistrement") dans \(chains, "chaîne"), et le sceau final.")
    }
    package static func untrusted(records: Int) -> Self {
        Self(
            "\(records, "record") came from a device that was no longer trusted. Look for \"untrusted\" in the log.",
            "Le journal contient \(records, "enregistrement") d'un appareil qui n'était plus de confiance. Cherchez-y « untrusted »."
        )
    }
    package static func doesNotVerify(path: String) -> Self {
        Self("\(path) does not verify.", "\(path) n'est pas intègre.")
    }
    package static func noKey(path: String) -> Self {
        Self(
            "\(path) holds no Ed25519 public key in PEM form. Use the export's hsm-public.pem.",
            "\(path) ne contient aucune clé publique Ed25519 au format PEM. Utilisez le fichier hsm-public.pem de l'export."
        )
    }
    package static func isUTF16(path: String) -> Self {
        Self(
            "\(path) is in UTF-16, and a log is signed as UTF-8, so it was not judged. Use the file as it was exported.",
            "\(path) est en UTF-16, alors qu'un journal est signé en UTF-8 : il n'a pas été vérifié. Utilisez le fichier tel qu'il a été exporté."
        )
    }
    package static func atLine(line: Int, fault: Phrase) -> Self {
        Self("line \(line): \(fault)", "ligne \(line) : \(fault)")
    }
    package static func atEvent(line: Int, id: String, fault: Phrase) -> Self {
        Self("line \(line) (event \(id)): \(fault)", "ligne \(line) (événement \(id)) : \(fault)")
    }
    package static func swapped(found: Int, wanted: Int, line: Int) -> Self {
        Self(
            "records were swapped: record \(found) stands where record \(wanted) belongs, which is at line \(line)",
            "des enregistrements ont été intervertis : le n° \(found) occupe la place du n° \(wanted), qui se trouve à la ligne \(line)"
        )
    }
    package static func notJSON(cause: String) -> Self {
        Self("this is not a record: \(cause)", "ce n'est pas un enregistrement : son JSON est illisible")
    }
    package static func deleted(wanted: Int, found: Int) -> Self {
        Self(
            "record \(wanted) was deleted: record \(found) stands in its place",
            "l'enregistrement n° \(wanted) a été supprimé : le n° \(found) occupe sa place")
    }
    package static func noHead(count: Int) -> Self {
        Self(
            "the tail was cut: the log ends after record \(count), without its signed head",
            "la fin a été tronquée : le journal s'arrête après l'enregistrement n° \(count), sans son sceau final")
    }
    package static func edited(position: Int) -> Self {
        Self(
            "record \(position) was edited: its content does not match its hash",
            "l'enregistrement n° \(position) a été modifié : son contenu ne correspond pas à son condensat")
    }
    package static func notARecord(cause: String) -> Self {
        Self(
            "this is not a record. \(cause)",
            "ce n'est pas un enregistrement : un de ses champs est absent ou incorrect")
    }
    package static func badSignature(position: Int) -> Self {
        Self(
            "the HSM did not sign record \(position) as it stands: its server time, position, hash or signature was changed",
            "le HSM n'a pas signé l'enregistrement n° \(position) tel quel : son heure, sa position, son condensat ou sa signature a changé"
        )
    }
    package static func repeated(position: Int) -> Self {
        Self("record \(position) is repeated", "l'enregistrement n° \(position) figure deux fois")
    }
    package static func brokenChain(position: Int, previous: Int) -> Self {
        Self(
            "record \(position) does not follow event \(previous) of its chain",
            "l'enregistrement n° \(position) ne fait pas suite à l'événement n° \(previous) de sa chaîne")
    }
    package static func cutTail(signed: Int, count: Int) -> Self {
        Self(
            "the tail was cut: the head counts \(signed) records, and the log ends after record \(count)",
            "la fin a été tronquée : le sceau final annonce \(signed, "enregistrement"), et le journal s'arrête après le n° \(count)"
        )
    }
    package static func wrongKey(named: String, given: String) -> Self {
        Self(
            "wrong key: it names \(named), and the keys given are \(given)",
            "clé incorrecte : le journal désigne \(named), et les clés fournies sont \(given)")
    }
}
