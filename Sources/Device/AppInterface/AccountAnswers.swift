/// Why `System.signIn` gave no secret.
package enum SignInError: String, Error, Sendable {
    case wrong, offline, throttled, blocked
}

/// What has become of the account since this install last signed in.
package enum AccountNews: String, Sendable {
    case ok, blocked, offline
    case passwordChanged = "password-changed"
}
