import Text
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
