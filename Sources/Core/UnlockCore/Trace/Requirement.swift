import VaultApp

/// One of PD-107's 32 ids, with its plain meaning.
package enum Requirement: Sendable, Hashable {
    case feature(Feature)
    case invariant(Invariant)
    case error(AppError)

    package static let all: [Requirement] =
        Feature.allCases.map(feature) + Invariant.allCases.map(invariant)
        + AppError.allCases.filter(\.hasCode).map(error)

    package var id: String {
        switch self {
        case .feature(let feature): "F-107-" + feature.rawValue.padded(to: 2)
        case .invariant(let invariant): invariant.id
        case .error(let error): error.rawValue
        }
    }

    package var meaning: Phrase {
        switch self {
        case .feature(let feature): feature.meaning
        case .invariant(let invariant): invariant.meaning
        case .error(let error): error.meaning
        }
    }
}

package enum Feature: Int, Sendable, CaseIterable {
    case capability = 1
    case enabling, disabling, biometricUnlock, passwordFallback, failures, systemChange, inactivity, strongEvents,
        auditTrail

    fileprivate var meaning: Phrase {
        switch self {
        case .capability: Phrase("detecting the sensor", "détection du capteur")
        case .enabling: Phrase("turning biometric unlock on", "activation de la biométrie")
        case .disabling: Phrase("turning biometric unlock off", "désactivation de la biométrie")
        case .biometricUnlock: Phrase("unlocking by scan", "déverrouillage biométrique")
        case .passwordFallback: Phrase("falling back to the password", "repli sur le mot de passe")
        case .failures: Phrase("counting failed scans", "décompte des échecs")
        case .systemChange: Phrase("revoking when the phone changes", "révocation si le téléphone change")
        case .inactivity: Phrase("the inactivity limit", "délai d'inactivité")
        case .strongEvents: Phrase("revoking after a strong event", "révocation après un événement fort")
        case .auditTrail: Phrase("the signed audit trail", "journal d'audit signé")
        }
    }
}

extension AppError {
    fileprivate var meaning: Phrase {
        switch self {
        case .unavailable: Phrase("biometrics unavailable", "biométrie indisponible")
        case .wrongPassword: Phrase("wrong password when enabling", "mot de passe faux à l'activation")
        case .keychainWrite: Phrase("the key could not be stored", "clé impossible à écrire")
        case .keychainDelete: Phrase("the key could not be deleted", "clé impossible à supprimer")
        case .mismatch: Phrase("scan not recognized", "lecture non reconnue")
        case .canceled: Phrase("prompt canceled", "invite annulée")
        case .loginFailed: Phrase("password login failed", "échec de connexion")
        case .counterInconsistent: Phrase("failure counter inconsistent", "compteur d'échecs incohérent")
        case .biometricsChanged: Phrase("biometrics changed", "biométrie modifiée")
        case .clockInconsistent: Phrase("clock inconsistent", "horloge incohérente")
        case .missedEvent: Phrase("security event missed", "événement de sécurité manqué")
        case .auditDelayed: Phrase("audit service unreachable", "service d'audit injoignable")
        case .offline: Phrase("no network", "pas de réseau")
        case .throttled: Phrase("too soon after failures", "trop tôt après des échecs")
        case .blocked: Phrase("account blocked", "compte bloqué")
        }
    }
}

extension PasswordReason {
    /// The requirement that this reason serves.
    package var requirements: [Requirement] {
        switch self {
        case .accountBlocked, .resetRequired, .passwordChanged, .securityEvent, .missedEvent, .reinstalled,
            .remotelyDisabled, .dormant:
            [.feature(.strongEvents)]
        case .migrated: [.invariant(.noSecretInTheClear)]
        case .signedOut, .notEnabled, .userChoice, .error: [.feature(.passwordFallback)]
        case .enrollmentChanged: [.invariant(.enrollmentChangeRevokes), .feature(.systemChange)]
        case .passcodeRemoved, .keyUnusable: [.feature(.systemChange)]
        case .tampered: [.feature(.failures)]
        case .reboot: [.invariant(.passwordAfterStrongEvents)]
        case .clock, .sessionExpired: [.feature(.inactivity)]
        case .lockout: [.invariant(.threeFailures), .feature(.failures)]
        case .timeout: [.invariant(.thirtyMinutes), .feature(.inactivity)]
        case .unavailable: [.feature(.capability)]
        }
    }
}
