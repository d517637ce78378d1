/// Who holds the phone, and what it means that a guarantee is broken.
package enum GuaranteeText: Sendable, Hashable {
    case entry, storage, cover, revocation, recovery
    case tries(limit: Int)
    case broken(name: Phrase, breach: Phrase)
    case holds(person: Phrase)
    case brokenLabel, noneIsBroken, guaranteesBroken, heading, handedOver
    case stillOpen(who: Phrase)
    case byWay(who: Phrase, way: Phrase)
}
