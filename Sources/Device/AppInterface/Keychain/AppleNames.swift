/// The names of Apple's keychain constants, beside their values.
package enum AppleNames {
    package static let keys: [(name: String, code: String)] =
        attributes.map { ($0.key, $0.value.rawValue) } + otherKeys.map { ($0.key, $0.value.rawValue) }

    /// The constants that this key takes.
    package static func values(ofKey code: String) -> [(name: String, code: String)] {
        switch (ItemKey(rawValue: code), Attribute(rawValue: code)) {
        case (.itemClass, _): classes.map { ($0.key, $0.value.rawValue) }
        case (.accessible, _): Accessibility.allCases.map { ("kSecAttrAccessible" + $0.name, $0.code) }
        case (.matchLimit, _), (.authenticationUI, _), (_, .synchronizable): choices.map { ($0.key, $0.value.rawValue) }
        default: []
        }
    }

    /// A code with no name stands for itself.
    package static func name(ofKey code: String) -> String { keys.first { $0.code == code }?.name ?? code }

    package static func name(ofValue code: String, forKey key: String) -> String {
        values(ofKey: key).first { $0.code == code }?.name ?? code
    }

    private static let attributes: KeyValuePairs<String, Attribute> = [
        "kSecAttrAccount": .account, "kSecAttrService": .service, "kSecAttrGeneric": .generic,
        "kSecAttrSecurityDomain": .securityDomain, "kSecAttrServer": .server, "kSecAttrProtocol": .networkProtocol,
        "kSecAttrAuthenticationType": .authenticationType, "kSecAttrPort": .port, "kSecAttrPath": .path,
        "kSecAttrLabel": .label, "kSecAttrDescription": .description, "kSecAttrComment": .comment,
        "kSecAttrCreator": .creator, "kSecAttrType": .type, "kSecAttrIsInvisible": .isInvisible,
        "kSecAttrIsNegative": .isNegative, "kSecAttrSynchronizable": .synchronizable,
    ]

    private static let otherKeys: KeyValuePairs<String, ItemKey> = [
        "kSecClass": .itemClass, "kSecAttrAccessGroup": .accessGroup, "kSecAttrAccessible": .accessible,
        "kSecAttrAccessControl": .accessControl, "kSecAttrCreationDate": .creationDate,
        "kSecAttrModificationDate": .modificationDate, "kSecValueData": .data, "kSecValueRef": .reference,
        "kSecValuePersistentRef": .persistentReference, "kSecReturnData": .returnData,
        "kSecReturnAttributes": .returnAttributes, "kSecReturnRef": .returnReference,
        "kSecReturnPersistentRef": .returnPersistentReference, "kSecMatchLimit": .matchLimit,
        "kSecMatchCaseInsensitive": .matchCaseInsensitive, "kSecUseAuthenticationContext": .context,
        "kSecUseAuthenticationUI": .authenticationUI, "kSecUseNoAuthenticationUI": .noAuthenticationUI,
        "kSecUseOperationPrompt": .operationPrompt, "kSecUseDataProtectionKeychain": .dataProtectionKeychain,
    ]

    private static let classes: KeyValuePairs<String, ItemClass> = [
        "kSecClassGenericPassword": .genericPassword, "kSecClassInternetPassword": .internetPassword,
        "kSecClassCertificate": .certificate, "kSecClassKey": .key, "kSecClassIdentity": .identity,
    ]

    private static let choices: KeyValuePairs<String, ItemChoice> = [
        "kSecMatchLimitOne": .limitOne, "kSecMatchLimitAll": .limitAll, "kSecAttrSynchronizableAny": .synchronizableAny,
        "kSecUseAuthenticationUIAllow": .allowUI, "kSecUseAuthenticationUIFail": .failUI,
        "kSecUseAuthenticationUISkip": .skipUI,
    ]
}
