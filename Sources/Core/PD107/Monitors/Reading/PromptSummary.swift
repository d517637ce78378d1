import AppInterface
import Simulation
import VaultApp

/// What the call log shows of the user and the app's prompt during one action.
struct PromptSummary {
    /// Nil if no prompt gave an answer.
    private(set) var result: PromptResult?
    /// The enclave recognized someone. A passcode or a forged answer is no match.
    private(set) var enclaveMatched: Bool = false
    private(set) var releasedKey: BioKey?
    /// The user tapped or typed in the app itself.
    private(set) var userActed: Bool = false

    var isFailure: Bool { result == .authenticationFailed || result == .biometryLockout }
    var isSuccess: Bool { if case .success = result { true } else { false } }

    /// An interruption is not.
    var isUsersDoing: Bool {
        switch result {
        case nil: userActed
        case .success, .authenticationFailed, .biometryLockout, .noVerdict(.userCancel), .noVerdict(.userFallback): true
        case .noVerdict: false
        }
    }

    init(of log: CallLog, before: Standing) {
        for entry in log.entries {
            switch entry {
            case .event(.user): userActed = true
            // At the enabling prompt a miss is no answer.
            case .event(.promptMissed) where !before.vaultWasOpen: result = .authenticationFailed
            case .event(.promptEnded(let answer)):
                result = PromptResult(answer)
                if case .success(let proof?) = answer { enclaveMatched = proof.isBiometric }
            // Android's last miss is a verdict, although it is the app that then closes the prompt.
            case .call(.cancelPrompt(wasOpen: true)): result = result ?? .noVerdict(.appCancel)
            case .call(.readSecret(let name, .success(let bytes))) where name.isBiometricKey:
                releasedKey = BioKey(bytes: bytes)
            default: break
            }
        }
    }
}

extension ItemName {
    /// Keystore knows an item only by its account, so that is what is compared.
    var isBiometricKey: Bool { account == ItemName.biometricKey.account }
}
