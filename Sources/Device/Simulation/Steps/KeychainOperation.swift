import AppInterface
import Phone
import Sentences
import Text

/// What the tester's own app does with one item.
package enum KeychainOperation: Sendable, Hashable {
    case store(Accessibility, AccessFlags)
    case simple(Simple)
    case readByScanning(Person, withPasscode: Bool)
    case updateByScanning(Person)

    package enum Simple: Sendable, CaseIterable {
        case read, readWithPasscode, readAndCancel, readWithSameContext, readWithInvalidatedContext, readByReuse,
            readByAnotherApp, readBySibling, storeShared, storeInForeignGroup, storeAmbiguously, update, search, delete
    }

    /// What follows the item's name in its sentence.
    package var predicate: Sentence {
        switch self {
        case .simple(.read): Sentence("is read", "est lu")
        case .simple(.readWithPasscode): Sentence("is read with the passcode", "est lu avec le code de l'appareil")
        case .simple(.readAndCancel):
            Sentence("is read and its prompt is canceled", "est lu et sa demande d'authentification est annulée")
        case .simple(.readWithSameContext):
            Sentence("is read again with the same context", "est relu avec le même contexte")
        case .simple(.readWithInvalidatedContext):
            Sentence("is read after that context is invalidated", "est lu après l'invalidation de ce contexte")
        case .simple(.readByReuse):
            Sentence(
                "is read by reusing the lock screen's match",
                "est lu en réutilisant la reconnaissance de l'écran verrouillé")
        case .simple(.readByAnotherApp): Sentence("is read by another app", "est lu par une autre app")
        case .simple(.readBySibling): Sentence("is read by a sibling app", "est lu par une app du même éditeur")
        case .simple(.storeShared):
            Sentence("is stored in the shared access group", "est stocké dans le groupe d'accès partagé")
        case .simple(.storeInForeignGroup):
            Sentence("is stored in another team's access group", "est stocké dans le groupe d'accès d'une autre équipe")
        case .simple(.storeAmbiguously):
            Sentence(
                "is stored with both a class and an access control",
                "est stocké avec à la fois une classe et un contrôle d'accès")
        case .simple(.update): Sentence("is updated", "est mis à jour")
        case .simple(.search): Sentence("is searched for", "est recherché")
        case .simple(.delete): Sentence("is deleted", "est supprimé")
        case .store(let accessibility, []):
            Sentence("is stored as {word}", "est stocké en {word}", Phrase(accessibility.name))
        case .store(let accessibility, let flags):
            Sentence(
                "is stored as {word} with {control}", "est stocké en {word} avec {control}", Phrase(accessibility.name),
                flags.phrase)
        case .readByScanning(let person, withPasscode: false):
            Sentence("is read by scanning {person}", "est lu en présentant {person}", person.label)
        case .readByScanning(let person, withPasscode: true):
            Sentence(
                "is read by scanning {person} and with the passcode",
                "est lu en présentant {person} et avec le code de l'appareil", person.label)
        case .updateByScanning(let person):
            Sentence("is updated by scanning {person}", "est mis à jour en présentant {person}", person.label)
        }
    }
}

extension AccessFlags {
    /// Both operators at once are written out, so that the sentence reads back as the same mistake.
    fileprivate var phrase: Phrase {
        let english = if contains([.or, .and]) { name + " and" } else { name }
        return Phrase("\(english)", "\(english.replacing(" or ", with: " ou ").replacing(" and", with: " et"))")
    }
}
