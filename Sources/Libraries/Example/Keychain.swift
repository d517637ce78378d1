import Security

/// The mended lock's items, none of which leaves this phone.
enum Keychain {
    static func read(_ account: String) -> (status: OSStatus, data: Data?) {
        var query = item(account)
        query[kSecReturnData] = true
        var result: CFTypeRef?
        let status = SecItemCopyMatching(query as CFDictionary, &result)
        return (status, result as? Data)
    }

    @discardableResult
    static func write(_ data: Data, to account: String, flags: SecAccessControlCreateFlags) -> Bool {
        delete(account)
        var attributes = item(account)
        attributes[kSecValueData] = data
        attributes[kSecAttrAccessControl] = SecAccessControlCreateWithFlags(
            nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, flags, nil)
        return SecItemAdd(attributes as CFDictionary, nil) == errSecSuccess
    }

    static func delete(_ account: String) { SecItemDelete(item(account) as CFDictionary) }

    private static func item(_ account: String) -> [CFString: Any] {
        [kSecClass: kSecClassGenericPassword, kSecAttrService: "com.example.notes", kSecAttrAccount: account]
    }
}
