import Text

/// The titles, boxes and legend of the state diagram. A box's words must fit in its width.
package struct DiagramText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    package static let otherRules: Self = Self("and other rules", "et d'autres cas")
    package static let lastWay: Self = Self("last", "dernier")
    package static let notWalked: Self = Self("not yet", "pas encore")
    package static let addedEdge: Self = Self("added", "ajoutée à PD-107")
}

extension Phrase {
    package static func diagram(_ text: DiagramText) -> Phrase { text.phrase }
}
