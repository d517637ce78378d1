/// Whether an audit log verifies, and where it was tampered with.
extension French {
    func text(for key: LedgerText) -> String {
        switch key {
        case .verifies(let path, let records, let chains):
            "\(path) est intègre : \(Self.count(records, "enregistrement")) dans \(Self.count(chains, "chaîne")), et le sceau final."
        case .untrusted(let records):
            "Le journal contient \(Self.count(records, "enregistrement")) d'un appareil qui n'était plus de confiance. Cherchez-y « untrusted »."
        case .doesNotVerify(let path): "\(path) n'est pas intègre."
        case .noKey(let path):
            "\(path) ne contient aucune clé publique Ed25519 au format PEM. Utilisez le fichier hsm-public.pem de l'export."
        case .isUTF16(let path):
            "\(path) est en UTF-16, alors qu'un journal est signé en UTF-8 : il n'a pas été vérifié. Utilisez le fichier tel qu'il a été exporté."
        case .atLine(let line, let fault): "ligne \(line) : \(fault)"
        case .atEvent(let line, let id, let fault): "ligne \(line) (événement \(id)) : \(fault)"
        case .swapped(let found, let wanted, let line):
            "des enregistrements ont été intervertis : le n° \(found) occupe la place du n° \(wanted), qui se trouve à la ligne \(line)"
        case .afterHead: "quelque chose suit le sceau final, qui doit venir en dernier"
        case .notJSON: "ce n'est pas un enregistrement : son JSON est illisible"
        case .deleted(let wanted, let found):
            "l'enregistrement n° \(wanted) a été supprimé : le n° \(found) occupe sa place"
        case .noHead(let count):
            "la fin a été tronquée : le journal s'arrête après l'enregistrement n° \(count), sans son sceau final"
        case .edited(let position):
            "l'enregistrement n° \(position) a été modifié : son contenu ne correspond pas à son condensat"
        case .notARecord: "ce n'est pas un enregistrement : un de ses champs est absent ou incorrect"
        case .badSignature(let position):
            "le HSM n'a pas signé l'enregistrement n° \(position) tel quel : son heure, sa position, son condensat ou sa signature a changé"
        case .repeated(let position): "l'enregistrement n° \(position) figure deux fois"
        case .brokenChain(let position, let previous):
            "l'enregistrement n° \(position) ne fait pas suite à l'événement n° \(previous) de sa chaîne"
        case .editedHead: "le sceau final a été modifié : sa signature ne correspond pas"
        case .cutTail(let signed, let count):
            "la fin a été tronquée : le sceau final annonce \(Self.count(signed, "enregistrement")), et le journal s'arrête après le n° \(count)"
        case .foreignHead: "le sceau final est celui d'un autre journal"
        case .wrongKey(let named, let given):
            "clé incorrecte : le journal désigne \(named), et les clés fournies sont \(given)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
