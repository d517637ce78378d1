/// Why a box could not be made or opened.
public enum CryptoKitError: Error, Hashable {
    case incorrectKeySize
    case incorrectParameterSize
    case authenticationFailure
}

/// For the calls that cannot throw on an iPhone. A result that libcrypto did not compute must never be used.
func require(_ succeeded: Bool) {
    precondition(succeeded, "libcrypto refused a computation of CryptoKit's. Check the sizes that it was given.")
}
