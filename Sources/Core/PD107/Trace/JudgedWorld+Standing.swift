import Text

extension JudgedWorld {
    /// What there is to say after a step that decided nothing.
    package var standing: Phrase {
        if let reason = app?.reason { return .gauge(.stillRequired(reason: setup.model.terms.phrase(reason.message))) }
        return .gauge(isUnlocked ? .vaultIsOpen : .vaultIsClosed)
    }
}
