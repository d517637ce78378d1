import Basics
import Cryptography
import Text

/// Someone who may be scanned.
package enum Person: String, Sendable, CaseIterable {
    case owner, partner, stranger

    private static let traits: [Person: Bytes] = Dictionary(
        uniqueKeysWithValues: allCases.map { ($0, HashFunction.sha256.hash(Bytes(utf8: "trait of " + $0.rawValue))) })

    /// Stands for a face or a finger. It is what the enclave enrolls, and must never leave it.
    package var template: Bytes { Self.traits[self] ?? [] }

    package var label: Phrase {
        switch self {
        case .owner: Phrase("the owner", "le propriétaire")
        case .partner: Phrase("the partner", "le partenaire")
        case .stranger: Phrase("the stranger", "l'inconnu")
        }
    }
}
