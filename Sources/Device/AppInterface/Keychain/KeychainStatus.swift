/// `OSStatus`, with Apple's names and values.
package enum KeychainStatus: Int, Error, Sendable, CaseIterable {
    case errSecSuccess = 0
    case errSecUnimplemented = -4
    case errSecParam = -50
    case errSecUserCanceled = -128
    case errSecAuthFailed = -25293
    case errSecDuplicateItem = -25299
    case errSecItemNotFound = -25300
    case errSecNoSuchAttr = -25303
    case errSecNoSuchClass = -25306
    case errSecInteractionNotAllowed = -25308
    case errSecMissingEntitlement = -34018

    package var name: String { String(describing: self) }
}
