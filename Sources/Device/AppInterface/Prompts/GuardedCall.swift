import Basics

/// A system call that may have to wait for a prompt.
package enum GuardedCall: Sendable, Equatable {
    case evaluatePolicy(LAPolicy, Authentication)
    case evaluateAccessControl(AccessControl, Authentication)
    /// Its dictionary says how it authenticates.
    case keychain(KeychainCall)

    /// For a prompt that failed, or could not open. The keychain tells an app less than LocalAuthentication does.
    package func answer(to error: PlatformError) -> CallAnswer {
        guard case .keychain = self else { return .evaluated(error) }
        switch error.meaning {
        case .userCancel: return .keychain(.errSecUserCanceled, nil)
        case .notInteractive: return .keychain(.errSecInteractionNotAllowed, nil)
        default: return .keychain(.errSecAuthFailed, nil)
        }
    }
}

/// How a call may authenticate. These are the parts of an `LAContext` that the phone acts on.
package struct Authentication: Sendable, Equatable {
    /// Any name that the app chooses. Without one, the call has a fresh context.
    package var context: String?
    /// A match at the lock screen serves in place of a prompt, if it is no older than this.
    package var reuse: Milliseconds
    package var mayPrompt: Bool
    package var titles: PromptTitles?

    package init(context: String? = nil, reuse: Milliseconds = 0, mayPrompt: Bool = true, titles: PromptTitles? = nil) {
        self.titles = titles
        self.context = context
        self.reuse = reuse
        self.mayPrompt = mayPrompt
    }
}

/// How a guarded call ended.
package enum CallAnswer: Sendable, Equatable {
    /// Nil is success.
    case evaluated(PlatformError?)
    case keychain(KeychainStatus, ItemResult?)
}

/// What a guarded call returns at once.
package enum CallProgress: Sendable, Equatable {
    case answered(CallAnswer)
    /// A prompt has opened. An event with this number will bring the answer.
    case pending(Int)
}
