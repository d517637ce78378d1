import Judging
import Text
import VaultApp

/// PD-107's 32 ids.
extension Requirement {
    package static let pd107: [Requirement] =
        Feature.allCases.map(feature) + Invariant.pd107.map(invariant) + AppError.allCases.filter(\.hasCode).map(error)

    package static func feature(_ feature: Feature) -> Requirement {
        Requirement(
            id: "F-107-" + feature.rawValue.padded(to: 2), meaning: feature.meaning, isAside: feature == .auditTrail)
    }

    package static func invariant(_ invariant: Invariant) -> Requirement { invariant.requirement }
    package static func error(_ error: AppError) -> Requirement {
        Requirement(id: error.rawValue, meaning: error.meaning)
    }

    @Sendable static func pd107(on concern: Concern) -> [Requirement] {
        switch concern {
        case .secretAtRest: [.invariant(.noSecretInTheClear)]
        case .keyFromEnclave: [.invariant(.keyComesFromEnvelope)]
        case .entryByMatch: [.invariant(.entryNeedsMatchOrPassword)]
        case .passwordFallback: [.feature(.passwordFallback)]
        case .failureLimit: [.feature(.failures), .invariant(.threeFailures)]
        case .inactivity: [.feature(.inactivity)]
        case .enrollmentChange: [.invariant(.enrollmentChangeRevokes)]
        case .systemChange: [.feature(.systemChange)]
        case .signOut: [.feature(.disabling)]
        case .accountNews: [.feature(.strongEvents), .invariant(.passwordAfterStrongEvents)]
        case .auditTrail: [.feature(.auditTrail)]
        }
    }
}

/// PD-107's ten features, in its order.
package enum Feature: Int, Sendable, CaseIterable {
    case capability = 1
    case enabling, disabling, biometricUnlock, passwordFallback, failures, systemChange, inactivity, strongEvents,
        auditTrail

    fileprivate var meaning: Phrase {
        switch self {
        case .capability: .requirement(.capability)
        case .enabling: .requirement(.enabling)
        case .disabling: .requirement(.disabling)
        case .biometricUnlock: .requirement(.biometricUnlock)
        case .passwordFallback: .requirement(.passwordFallback)
        case .failures: .requirement(.failures)
        case .systemChange: .requirement(.systemChange)
        case .inactivity: .requirement(.inactivity)
        case .strongEvents: .requirement(.strongEvents)
        case .auditTrail: .requirement(.auditTrail)
        }
    }
}

extension AppError {
    fileprivate var meaning: Phrase {
        switch self {
        case .unavailable: .requirement(.unavailable)
        case .wrongPassword: .requirement(.wrongPassword)
        case .keychainWrite: .requirement(.keychainWrite)
        case .keychainDelete: .requirement(.keychainDelete)
        case .mismatch: .requirement(.mismatch)
        case .canceled: .requirement(.canceled)
        case .loginFailed: .requirement(.loginFailed)
        case .counterInconsistent: .requirement(.counterInconsistent)
        case .biometricsChanged: .requirement(.biometricsChanged)
        case .clockInconsistent: .requirement(.clockInconsistent)
        case .missedEvent: .requirement(.missedEvent)
        case .auditDelayed: .requirement(.auditDelayed)
        case .offline: .requirement(.offline)
        case .throttled: .requirement(.throttled)
        case .blocked: .requirement(.blocked)
        }
    }
}
