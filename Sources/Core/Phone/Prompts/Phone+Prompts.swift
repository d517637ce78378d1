import AppInterface
import Basics
import Cryptography

/// The system's prompt, while it is open above the app.
package struct Prompt: Sendable, Equatable {
    package let policy: LAPolicy
    package internal(set) var misses: Int = 0
    /// Face ID gives up after two misses, and waits for a button.
    package internal(set) var hasStoppedScanning: Bool = false
}

/// What a prompt tells the app that opened it.
package enum PromptReport: Sendable, Equatable {
    case matched(MatchProof)
    case ended(PlatformError)
    /// Android's `onAuthenticationFailed`. The prompt stays open.
    case missed
}

/// The ways in which a prompt ends with no scan.
package enum PromptEnding: Sendable {
    case userCancel, fallback, systemCancel, appCancel, sensorFailure, unknown
}

extension Phone {
    /// `canEvaluatePolicy`, or Android's `canAuthenticate`. Nil is success.
    package func preflight(_ policy: LAPolicy = .deviceOwnerAuthenticationWithBiometrics) -> PlatformError? {
        if policy == .deviceOwnerAuthentication {
            return enclave.hasPasscode ? nil : answer(.passcodeNotSet, or: .noDeviceCredential)
        }
        return sensorObstacle ?? (faceIDIsPermitted ? nil : .apple(.biometryNotAvailable))
    }

    /// Preflight without the installed app's own permission, as the lock screen and other apps see it.
    package var sensorObstacle: PlatformError? {
        if !sensor.isWorking { return answer(.biometryNotAvailable, or: .hardwareUnavailable) }
        if !sensor.hasEnrollments { return answer(.biometryNotEnrolled, or: .noBiometrics) }
        if sensor.isLockedOut {
            return answer(.biometryLockout, or: sensor.needsPasscode ? .lockoutPermanent : .lockout)
        }
        return enclave.hasPasscode ? nil : answer(.passcodeNotSet, or: .noDeviceCredential)
    }

    /// Differs for each app, and tells it only that the enrollments changed. Android has no such thing.
    package func domainState(for app: String) -> Bytes? {
        preflight() == nil ? enrollmentDigest(for: app) : nil
    }

    /// What the domain state is whenever preflight passes.
    package func enrollmentDigest(for app: String) -> Bytes? {
        traits.system.hasDomainState ? enclave.crypto.hash(enclave.enrollmentID + app.utf8) : nil
    }

    /// Nil if the prompt opened.
    package mutating func openPrompt(_ policy: LAPolicy, callerIsInFront: Bool) -> PlatformError? {
        guard callerIsInFront, !isLocked else { return answer(.notInteractive, or: .canceled) }
        if let error = preflight(policy) { return error }
        prompt = Prompt(policy: policy)
        return nil
    }

    /// Nil if the app hears nothing of this scan.
    package mutating func scanAtPrompt(_ person: Person, random: inout RandomSource) -> PromptReport? {
        guard var open = prompt, !open.hasStoppedScanning else { return nil }
        prompt = nil
        if let proof = enclave.prove(scanning: person, random: &random) { return .matched(proof) }
        if let obstacle = sensorObstacle { return .ended(obstacle) }
        open.misses += 1
        if traits.system.usesBiometricPrompt {
            prompt = open
            return .missed
        }
        guard promptsAllowRetries, open.misses < 3 else { return .ended(.apple(.authenticationFailed)) }
        open.hasStoppedScanning = open.misses == traits.sensor.missesUntilScanningStops
        prompt = open
        return nil
    }

    package mutating func enterPasscodeAtPrompt(random: inout RandomSource) -> PromptReport? {
        guard prompt?.policy == .deviceOwnerAuthentication, let proof = proveWithPasscode(random: &random) else {
            return nil
        }
        prompt = nil
        return .matched(proof)
    }

    @discardableResult
    package mutating func endPrompt(_ ending: PromptEnding) -> PromptReport? {
        guard prompt != nil else { return nil }
        prompt = nil
        switch ending {
        case .userCancel: return .ended(answer(.userCancel, or: .userCanceled))
        case .fallback: return .ended(answer(.userFallback, or: .negativeButton))
        case .systemCancel: return .ended(answer(.systemCancel, or: .canceled))
        case .appCancel: return .ended(answer(.appCancel, or: .canceled))
        case .sensorFailure: return .ended(answer(.biometryNotAvailable, or: .hardwareUnavailable))
        case .unknown: return .ended(answer(.invalidContext, or: .timeout))
        }
    }

    /// One scan for some other app, which leaves the installed app's prompt alone.
    package mutating func prove(scanning person: Person, random: inout RandomSource) -> MatchProof? {
        sensorObstacle == nil ? enclave.prove(scanning: person, random: &random) : nil
    }

    /// A scan, for some other app, of someone whom the phone does not know.
    package mutating func missElsewhere() { enclave.sensor.miss() }

    package mutating func proveWithPasscode(random: inout RandomSource) -> MatchProof? {
        guard let passcode, let proof = enclave.prove(passcode: passcode, random: &random) else { return nil }
        lockScreen.notePasscode()
        return proof
    }

    private func answer(_ apple: LAError, or android: BiometricPromptError) -> PlatformError {
        traits.system.usesBiometricPrompt ? .android(android) : .apple(apple)
    }
}
