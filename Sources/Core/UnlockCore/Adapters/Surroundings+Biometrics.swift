import AppInterface
import Basics
import VaultApp

/// `BiometricService` on LocalAuthentication, or on BiometricPrompt.
extension Surroundings {
    package func getCapability() -> BiometricCapability {
        BiometricCapability(
            biometryType: phone.traits.sensor.kind, enrolled: phone.sensor.hasEnrollments,
            reasonIfUnavailable: phone.preflight().map(unavailability),
            domainState: phone.domainState(for: Self.accessGroup))
    }

    package var presentDomainState: Bytes? { phone.enrollmentDigest(for: Self.accessGroup) }

    package mutating func prompt(takingPasscode: Bool) -> PromptResult? {
        guard !witness.crashed else { return nil }
        let policy: LAPolicy = takingPasscode ? .deviceOwnerAuthentication : .deviceOwnerAuthenticationWithBiometrics
        return phone.openPrompt(policy, callerIsInFront: appIsInFront).map(PromptResult.init)
    }

    package mutating func closePrompt() {
        guard !witness.crashed, phone.endPrompt(.appCancel) != nil else { return }
        // Android's last miss is a verdict, although it is the app that then closes the prompt.
        witness.promptResult = witness.promptResult ?? .noVerdict(.appCancel)
    }

    private func unavailability(_ error: PlatformError) -> Unavailability {
        switch error.meaning {
        case .biometryNotEnrolled: .notEnrolled
        case .biometryLockout: error == .android(.lockout) ? .lockedBriefly : .lockedOut
        case .passcodeNotSet: .noPasscode
        default: !phone.traits.sensor.exists ? .noSensor : phone.sensor.isBroken ? .sensorBroken : .permissionDenied
        }
    }
}
