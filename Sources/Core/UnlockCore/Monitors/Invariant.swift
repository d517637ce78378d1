import VaultApp

/// PD-107's ten, in its order.
package enum Invariant: Int, Sendable, CaseIterable {
    case passwordAfterStrongEvents = 1
    case keyComesFromEnvelope, entryNeedsMatchOrPassword, noSessionWithoutProof, noSecretInTheClear
    case noTemplateData, enrollmentChangeRevokes, threeFailures, thirtyMinutes, everyEventIsSigned

    package var id: String { "INV-107-" + rawValue.padded(to: 2) }

    package var meaning: Phrase {
        switch self {
        case .passwordAfterStrongEvents:
            Phrase("biometrics never replace the password", "la biométrie ne remplace pas le mot de passe")
        case .keyComesFromEnvelope:
            Phrase("the vault key comes out of an envelope", "la clé du coffre sort d'une enveloppe")
        case .entryNeedsMatchOrPassword:
            Phrase("no entry without a match or the password", "pas d'accès sans lecture ni mot de passe")
        case .noSessionWithoutProof: Phrase("no session without an SRP proof", "pas de session sans preuve SRP")
        case .noSecretInTheClear: Phrase("no secret is stored in the clear", "aucun secret stocké en clair")
        case .noTemplateData: Phrase("the app never gets biometric data", "l'app ne reçoit aucune donnée biométrique")
        case .enrollmentChangeRevokes: Phrase("an enrollment change revokes", "un changement d'inscription révoque")
        case .threeFailures: Phrase("three failures demand the password", "trois échecs exigent le mot de passe")
        case .thirtyMinutes:
            Phrase("30 idle minutes demand the password", "30 minutes d'inactivité exigent le mot de passe")
        case .everyEventIsSigned: Phrase("every event is recorded and signed", "tout événement est tracé et signé")
        }
    }
}

package struct Invariants: Sendable, Hashable {
    package var bits: Int = 0

    package init(bits: Int = 0) {
        self.bits = bits
    }

    package var all: [Invariant] { Invariant.allCases.filter(contains) }

    package func contains(_ invariant: Invariant) -> Bool { bits & 1 << invariant.rawValue != 0 }

    package mutating func add(_ invariant: Invariant, if holds: Bool = true) {
        if holds { bits |= 1 << invariant.rawValue }
    }
}
