// swift-format-ignore-file: AlwaysUseLowerCamelCase

import AppInterface
import Foundation

// Keychain libraries have these in their branch for iOS. The phone has no Safari, and says so as it does of certificates.

public var kSecSharedPassword: CFString { "spwd" }

/// Any iPhone that runs Swift is past this version of Foundation, which is all that such libraries ask.
public let NSFoundationVersionNumber_iOS_8_0: Double = 1140.11
public let NSFoundationVersionNumber: Double = 3000

public func SecAddSharedWebCredential(
    _ domain: CFString, _ account: CFString, _ password: CFString?, _ completion: @escaping (CFError?) -> Void
) {
    completion(KeychainStatus.errSecUnimplemented.error)
}

public func SecRequestSharedWebCredential(
    _ domain: CFString?, _ account: CFString?, _ completion: @escaping (CFArray?, CFError?) -> Void
) {
    completion(nil, KeychainStatus.errSecUnimplemented.error)
}

public func SecCreateSharedWebCredentialPassword() -> CFString? { nil }
