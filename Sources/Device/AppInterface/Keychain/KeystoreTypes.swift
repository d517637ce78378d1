/// What a key of Android's Keystore depends on.
package enum KeyBinding: Sendable {
    case unbound
    /// Lasts as long as the screen lock.
    case screenLock
    /// `setUserAuthenticationRequired`. A key that also takes the PIN is never invalidated by enrollment.
    case authentication(invalidatedByEnrollment: Bool, allowsCredential: Bool)
}

/// Keystore's exceptions, by Android's names.
package enum KeystoreError: String, Error, Sendable {
    /// What reading an invalidated key gives. A missing one reads as null.
    case unrecoverable = "UnrecoverableKeyException"
    case notAuthenticated = "UserNotAuthenticatedException"
    case permanentlyInvalidated = "KeyPermanentlyInvalidatedException"
    case unavailable = "KeyStoreException"
}
