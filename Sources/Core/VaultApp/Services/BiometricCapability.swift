import AppInterface
import Basics
import Wire

/// F-107-01
package struct BiometricCapability: Sendable, Equatable {
    package var biometryType: BiometryType
    package var enrolled: Bool
    package var reasonIfUnavailable: Unavailability?
    package var domainState: Bytes?

    package init(
        biometryType: BiometryType, enrolled: Bool, reasonIfUnavailable: Unavailability? = nil,
        domainState: Bytes? = nil
    ) {
        self.biometryType = biometryType
        self.enrolled = enrolled
        self.reasonIfUnavailable = reasonIfUnavailable
        self.domainState = domainState
    }

    package var available: Bool { reasonIfUnavailable == nil }
}

package enum Unavailability: Int, Sendable, CaseIterable {
    case noSensor, sensorBroken, notEnrolled, lockedOut, lockedBriefly, noPasscode, permissionDenied, switchedOff
}

/// All that the app ever learns from a prompt (INV-107-06).
package enum PromptResult: Sendable, Equatable {
    case success(MatchProof?)
    case authenticationFailed, biometryLockout
    case noVerdict(Dismissal)

    package enum Dismissal: String, Sendable {
        case userCancel, userFallback, systemCancel, appCancel
        case unclassified = "error"
    }
}
