import Simulation
import Text

// What this module adds to the tables of those below it.

extension GuaranteeText {
    static let noneIsBroken: Self = Self("none", "aucune")
    static let guaranteesBroken: Self = Self(
        "Guarantees broken (recovery is not judged)", "Garanties enfreintes (hors récupération)")
    package static func holds(person: Phrase) -> Self { Self("Held by \(person)", "Tenu par \(person)") }
    static func stillOpen(who: Phrase) -> Self { Self("\(who) (still open)", "\(who) (resté ouvert)") }
    static func byWay(who: Phrase, way: Phrase) -> Self { Self("\(who) (\(way))", "\(who) (\(way))") }
}
