import Text

/// PD-107 section 6, whose French is prescribed, and the three refusals that it has no code for.
package enum AppError: String, Sendable, CaseIterable {
    case unavailable = "ERR-107-001"
    case wrongPassword = "ERR-107-010"
    case keychainWrite = "ERR-107-020"
    case keychainDelete = "ERR-107-021"
    case mismatch = "ERR-107-030"
    case canceled = "ERR-107-031"
    case loginFailed = "ERR-107-040"
    case counterInconsistent = "ERR-107-050"
    case biometricsChanged = "ERR-107-060"
    case clockInconsistent = "ERR-107-070"
    case missedEvent = "ERR-107-080"
    case auditDelayed = "ERR-107-090"
    case offline, throttled, blocked

    package var hasCode: Bool { rawValue.hasPrefix("ERR") }

    package var message: Phrase {
        switch self {
        case .unavailable: .alert(.unavailable)
        case .wrongPassword: .alert(.wrongPassword)
        case .keychainWrite: .alert(.keychainWrite)
        case .keychainDelete: .alert(.keychainDelete)
        case .mismatch: .alert(.mismatch)
        case .canceled: .alert(.canceled)
        case .loginFailed: .alert(.loginFailed)
        case .counterInconsistent: .alert(.counterInconsistent)
        case .biometricsChanged: .alert(.biometricsChanged)
        case .clockInconsistent: .alert(.clockInconsistent)
        case .missedEvent: .alert(.missedEvent)
        case .auditDelayed: .alert(.auditDelayed)
        case .offline: .alert(.offline)
        case .throttled: .alert(.throttled)
        case .blocked: .alert(.blocked)
        }
    }

    /// When it is shown, for the list of messages.
    package var trigger: TriggerText {
        switch self {
        case .unavailable: .unavailable
        case .wrongPassword: .wrongPassword
        case .keychainWrite: .keychainWrite
        case .keychainDelete: .keychainDelete
        case .mismatch: .mismatch
        case .canceled: .canceled
        case .loginFailed: .loginFailed
        case .counterInconsistent: .counterInconsistent
        case .biometricsChanged: .biometricsChanged
        case .clockInconsistent: .clockMoved
        case .missedEvent: .missedEvent
        case .auditDelayed: .auditDelayed
        case .offline: .offline
        case .throttled: .throttled
        case .blocked: .blocked
        }
    }
}
