import AppInterface
import Basics
import Cryptography

extension Phone {
    /// `canEvaluatePolicy`, or Android's `canAuthenticate`. Nil is success.
    package func preflight(_ policy: LAPolicy = .deviceOwnerAuthenticationWithBiometrics) -> PlatformError? {
        let error = obstacle(toPrompt: Prompt.Kind(policy))
        // Android tells of a lockout only at the prompt.
        if traits.system.usesBiometricPrompt, error?.meaning == .biometryLockout { return nil }
        return error
    }

    /// Why the sensor takes no scan, the installed app's own permission aside.
    package var sensorObstacle: PlatformError? {
        if !sensor.isWorking { return error(for: .biometryNotAvailable) }
        if !sensor.hasEnrollments { return error(for: .biometryNotEnrolled) }
        if sensor.isLockedOut {
            return answer(.biometryLockout, or: sensor.needsPasscode ? .lockoutPermanent : .lockout)
        }
        if enclave.hasPasscode { return nil }
        return error(for: .passcodeNotSet)
    }

    /// Differs for each app, and tells it only that the enrollments or the system changed. Android has no such thing.
    package func domainState(for app: String) -> Bytes? {
        if preflight() == nil { enrollmentDigest(for: app) } else { nil }
    }

    /// What the domain state is whenever preflight passes.
    package func enrollmentDigest(for app: String) -> Bytes? {
        guard traits.system.hasDomainState else { return nil }
        return enclave.crypto.hash(enclave.enrollmentID + Bytes(bigEndian: upgrades) + app.utf8)
    }

    /// Nil if the prompt opened.
    package mutating func openPrompt(_ kind: Prompt.Kind, callerIsInFront: Bool) -> PlatformError? {
        guard callerIsInFront, !isLocked else { return error(for: .notInteractive) }
        if let error = obstacle(toPrompt: kind) { return error }
        let canScan = obstacle(toPrompt: .scan) == nil
        var opened = Prompt(kind: canScan ? kind : .passcode)
        opened.asksPermission = opened.kind.takesScan && permission.answer == .notAsked
        prompt = opened
        return nil
    }

    /// After a refusal, a prompt that takes the passcode goes on to it, and any other ends.
    package mutating func answerQuestion(allowing isAllowed: Bool) -> PromptReport? {
        permission.answer = if isAllowed { .allowed } else { .denied }
        prompt?.asksPermission = false
        return if isAllowed { nil } else { giveUpScanning(.biometryNotAvailable) }
    }

    /// A prompt that takes the passcode goes on to its keypad, and any other ends for that cause.
    package mutating func giveUpScanning(_ cause: LAError) -> PromptReport? {
        guard prompt?.kind.takesPasscode == true else { return endPrompt(cause) }
        prompt = Prompt(kind: .passcode)
        return nil
    }

    /// Nil if the app hears nothing of this scan.
    package mutating func scanAtPrompt(_ person: Person, random: inout RandomSource) -> PromptReport? {
        guard var open = prompt, open.kind.takesScan, !open.hasStoppedScanning else { return nil }
        prompt = nil
        if let proof = enclave.prove(scanning: person, random: &random) { return .matched(proof) }
        if let obstacle = sensorObstacle {
            guard open.kind.takesPasscode else { return .ended(obstacle) }
            prompt = Prompt(kind: .passcode)
            guard traits.system.usesBiometricPrompt else { return nil }
            return .missed
        }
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
        guard prompt?.kind.takesPasscode == true, let proof = proveWithPasscode(random: &random) else { return nil }
        prompt = nil
        return .matched(proof)
    }

    package mutating func breakSensor() -> PromptReport? {
        enclave.sensor.isBroken = true
        return giveUpScanning(.biometryNotAvailable)
    }

    /// Ends it with no scan.
    @discardableResult
    package mutating func endPrompt(_ cause: LAError) -> PromptReport? {
        guard prompt != nil else { return nil }
        prompt = nil
        return .ended(error(for: cause))
    }

    /// In this phone's own terms.
    package func error(for cause: LAError) -> PlatformError { answer(cause, or: BiometricPromptError(nearest: cause)) }

    /// A scan, for some other app, of someone whom the phone does not know.
    package mutating func missElsewhere() { enclave.sensor.miss() }

    package mutating func proveWithPasscode(random: inout RandomSource) -> MatchProof? {
        guard lockScreen.passcodeObstacle == nil, let passcode,
            let proof = enclave.prove(passcode: passcode, random: &random)
        else { return nil }
        lockScreen.notePasscode()
        return proof
    }

    private func obstacle(toPrompt kind: Prompt.Kind) -> PlatformError? {
        if kind.takesPasscode { return enclave.hasPasscode ? nil : error(for: .passcodeNotSet) }
        if let sensorObstacle { return sensorObstacle }
        return if permission.isDenied { .apple(.biometryNotAvailable) } else { nil }
    }

    private func answer(_ apple: LAError, or android: BiometricPromptError) -> PlatformError {
        if traits.system.usesBiometricPrompt { .android(android) } else { .apple(apple) }
    }
}
