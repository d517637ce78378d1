import Security
import Testing
import UnlockTesting

/// The ways in which iOS code really writes a keychain call. Each must compile as it stands.
@Suite(.simulatedPhone) struct KeychainIdiomTests {
    private let data = Data("secret".utf8)

    private var dataQuery: [String: Any] { query(["acct": "a", kSecReturnData as String: true]) }

    private var attributesQuery: [String: Any] {
        query([kSecReturnAttributes as String: true, kSecMatchLimit as String: kSecMatchLimitAll])
    }

    init() { SecItemAdd(query(["acct": "a", kSecValueData as String: data]) as CFDictionary, nil) }

    private func query(_ entries: [String: Any]) -> [String: Any] {
        entries.merging([kSecClass as String: kSecClassGenericPassword]) { first, _ in first }
    }

    @Test func stringKeyedQuery() {
        let q: [String: Any] = [
            kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "a",
            kSecReturnData as String: true,
        ]
        let ok = SecItemCopyMatching(q as CFDictionary, nil) == errSecSuccess
        #expect(ok)
    }

    @Test func constantAsString() {
        let ok = String(kSecClass) == "class" && "\(kSecClass)" == "class" && String(describing: kSecClass) == "class"
        #expect(ok)
    }

    @Test func dictionaryLiteral() {
        var r: CFTypeRef?
        SecItemCopyMatching(
            [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "a", kSecReturnData: true] as CFDictionary, &r)
        let ok = (r as? Data) == data
        #expect(ok)
    }

    @Test func constantKeyedQuery() {
        let q: [CFString: Any] = [
            kSecClass: kSecClassGenericPassword, kSecAttrAccount: "a", kSecReturnData: kCFBooleanTrue!,
        ]
        var r: AnyObject?
        SecItemCopyMatching(q as CFDictionary, &r)
        let ok = (r as? Data) == data
        #expect(ok)
    }

    @Test func resultThroughAPointer() {
        var r: AnyObject?
        let s = withUnsafeMutablePointer(to: &r) {
            SecItemCopyMatching(dataQuery as CFDictionary, UnsafeMutablePointer($0))
        }
        let ok = s == noErr && (r as! Data?) == data
        #expect(ok)
    }

    @Test func resultAsStringDictionaries() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [[String: Any]])?.first?[kSecAttrAccount as String] as? String == "a"
        #expect(ok)
    }

    @Test func resultAsConstantDictionaries() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [[CFString: Any]])?.first?[kSecAttrAccount] as? String == "a"
        #expect(ok)
    }

    @Test func hashableResultByString() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [[AnyHashable: Any]])?.first?[kSecAttrAccount as String] as? String == "a"
        #expect(ok)
    }

    @Test func hashableResultByConstant() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [[AnyHashable: Any]])?.first?[kSecAttrAccount] as? String == "a"
        #expect(ok)
    }

    @Test func resultAsNSDictionaries() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [NSDictionary])?.first?[kSecAttrAccount] as? String == "a"
        #expect(ok)
    }

    @Test func resultAsObjectDictionaries() {
        var r: CFTypeRef?
        SecItemCopyMatching(attributesQuery as CFDictionary, &r)
        let ok = (r as? [[String: AnyObject]])?.first?[kSecAttrAccount as String] as? String == "a"
        #expect(ok)
    }

    @Test func objectValuedQuery() {
        let q: [String: AnyObject] = [
            kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "a" as AnyObject,
            kSecReturnData as String: kCFBooleanTrue,
        ]
        var r: AnyObject?
        SecItemCopyMatching(q as CFDictionary, &r)
        let ok = r as? Data == data
        #expect(ok)
    }

    @Test func mutableDictionary() {
        let q = NSMutableDictionary()
        q[kSecClass] = kSecClassGenericPassword
        q[kSecAttrAccount] = "a"
        let ok = SecItemCopyMatching(q, nil) == 0
        #expect(ok)
    }

    @Test func unforcedBoolean() {
        var q = dataQuery
        q[kSecReturnData as String] = kCFBooleanTrue as Any
        var r: CFTypeRef?
        SecItemCopyMatching(q as CFDictionary, &r)
        let ok = r as? Data == data
        #expect(ok)
    }

    @Test func optionalData() {
        var ok = false
        let d: Data? = data
        ok = SecItemUpdate(item() as CFDictionary, [kSecValueData as String: d as Any] as CFDictionary) == 0
        var r: CFTypeRef?
        SecItemCopyMatching(dataQuery as CFDictionary, &r)
        ok = ok && r as? Data == data
        #expect(ok)
    }

    @Test func unmanagedError() {
        var e: Unmanaged<CFError>?
        let a = SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, [.or, .and], &e)
        let ok = a == nil && ((e!.takeRetainedValue() as Error) as NSError).code == -50
        #expect(ok)
    }

    @Test func protectionAsTypeRef() {
        let x: CFTypeRef = kSecAttrAccessibleWhenUnlocked
        let ok = SecAccessControlCreateWithFlags(kCFAllocatorDefault, x, .biometryAny, nil) != nil
        #expect(ok)
    }

    @Test func whatAnIPhonesFoundationAlsoHas() {
        let query = NSMutableDictionary()
        query.setValue(kSecClassGenericPassword, forKey: kSecClass as String)
        query.setValue(String(localized: "z", comment: "An account"), forKey: kSecAttrAccount as String)
        #expect(SecItemCopyMatching(query, nil) == errSecItemNotFound)
        query.setValue(nil, forKey: kSecAttrAccount as String)
        #expect(SecItemCopyMatching(query, nil) == errSecSuccess)
        #expect(CFEqual(kSecClass, kSecClass))
        #expect(!CFEqual(kSecClass, kSecAttrAccount))
        let fail = { (error: AutoreleasingUnsafeMutablePointer<NSError?>?) in error?.pointee = NSError() }
        var error: NSError?
        fail(&error)
        #expect(error?.code == 0)
    }

    @Test func switchOverAStatus() {
        var ok = false
        let s: OSStatus = SecItemDelete([kSecClass: kSecClassGenericPassword, kSecAttrAccount: "z"] as CFDictionary)
        switch s {
        case noErr: break
        case errSecItemNotFound: ok = SecCopyErrorMessageString(s, nil) as String? != nil
        default: break
        }
        #expect(ok)
    }
}
