import Simulation
import Text

// What this module adds to the tables of those below it.

extension GuaranteeText {
    static let noneIsBroken: Phrase = Phrase("none", "aucune")
    static let guaranteesBroken: Phrase = Phrase(
        "Guarantees broken (recovery is not judged)", "Garanties enfreintes (hors récupération)")
    package static func holds(person: Phrase) -> Phrase { Phrase("Held by \(person)", "Tenu par \(person)") }
    static func stillOpen(who: Phrase) -> Phrase { Phrase("\(who) (still open)", "\(who) (resté ouvert)") }
    static func byWay(who: Phrase, way: Phrase) -> Phrase { Phrase("\(who) (\(way))", "\(who) (\(way))") }
}
