import Text

/// Whether an audit log verifies, and where it was tampered with.
package enum LedgerText {
    static let afterHead: Phrase = Phrase(
        "something follows the signed head, which must be last",
        "quelque chose suit le sceau final, qui doit venir en dernier")
    static let editedHead: Phrase = Phrase(
        "the head was edited: its signature does not match",
        "le sceau final a été modifié : sa signature ne correspond pas")
    static let foreignHead: Phrase = Phrase(
        "the head belongs to another log", "le sceau final est celui d'un autre journal")
    static func atLine(line: Int, fault: Phrase) -> Phrase {
        Phrase("line \(line): \(fault)", "ligne \(line) : \(fault)")
    }
    static func atEvent(line: Int, id: String, fault: Phrase) -> Phrase {
        Phrase("line \(line) (event \(id)): \(fault)", "ligne \(line) (événement \(id)) : \(fault)")
    }
    static func swapped(found: Int, wanted: Int, line: Int) -> Phrase {
        Phrase(
            "records were swapped: record \(found) stands where record \(wanted) belongs, which is at line \(line)",
            "des enregistrements ont été intervertis : le n° \(found) occupe la place du n° \(wanted), qui se trouve à la ligne \(line)"
        )
    }
    static func notJSON(cause: String) -> Phrase {
        Phrase("this is not a record: \(cause)", "ce n'est pas un enregistrement : son JSON est illisible")
    }
    static func deleted(wanted: Int, found: Int) -> Phrase {
        Phrase(
            "record \(wanted) was deleted: record \(found) stands in its place",
            "l'enregistrement n° \(wanted) a été supprimé : le n° \(found) occupe sa place")
    }
    static func noHead(count: Int) -> Phrase {
        Phrase(
            "the tail was cut: the log ends after record \(count), without its signed head",
            "la fin a été tronquée : le journal s'arrête après l'enregistrement n° \(count), sans son sceau final")
    }
    static func edited(position: Int) -> Phrase {
        Phrase(
            "record \(position) was edited: its content does not match its hash",
            "l'enregistrement n° \(position) a été modifié : son contenu ne correspond pas à son condensat")
    }
    static func notARecord(cause: String) -> Phrase {
        Phrase(
            "this is not a record. \(cause)",
            "ce n'est pas un enregistrement : un de ses champs est absent ou incorrect")
    }
    static func badSignature(position: Int) -> Phrase {
        Phrase(
            "the HSM did not sign record \(position) as it stands: its server time, position, hash or signature was changed",
            "le HSM n'a pas signé l'enregistrement n° \(position) tel quel : son heure, sa position, son condensat ou sa signature a changé"
        )
    }
    static func repeated(position: Int) -> Phrase {
        Phrase("record \(position) is repeated", "l'enregistrement n° \(position) figure deux fois")
    }
    static func brokenChain(position: Int, previous: Int) -> Phrase {
        Phrase(
            "record \(position) does not follow event \(previous) of its chain",
            "l'enregistrement n° \(position) ne fait pas suite à l'événement n° \(previous) de sa chaîne")
    }
    static func cutTail(signed: Int, count: Int) -> Phrase {
        Phrase(
            "the tail was cut: the head counts \(signed) records, and the log ends after record \(count)",
            "la fin a été tronquée : le sceau final annonce \(signed, "enregistrement"), et le journal s'arrête après le n° \(count)"
        )
    }
    static func wrongKey(named: String, given: String) -> Phrase {
        Phrase(
            "wrong key: it names \(named), and the keys given are \(given)",
            "clé incorrecte : le journal désigne \(named), et les clés fournies sont \(given)")
    }
}
