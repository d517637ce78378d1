import LocalAuthentication
import Testing
import UnlockTesting

@Suite(.simulatedPhone) struct KeychainTests {
    private let phone = SimulatedPhone.current
    private let anySync: Query = [kSecAttrSynchronizable: kSecAttrSynchronizableAny]

    @Test func onlyThePrimaryKeyTellsItemsApart() {
        #expect(add(item()) == errSecSuccess)
        #expect(add(item("a", [kSecAttrLabel: "other", kSecAttrGeneric: Data([1])])) == errSecDuplicateItem)
        #expect(add(item("a", [kSecAttrService: ""])) == errSecDuplicateItem)
        #expect(add(item("a", [kSecAttrAccount: Data("a".utf8)])) == errSecDuplicateItem)
        for difference: Query in [[kSecAttrService: "s"], [kSecAttrAccessGroup: "g"], [kSecAttrSynchronizable: true]] {
            #expect(add(item("a", difference)) == errSecSuccess)
        }
        #expect(add(item("\u{E9}")) == errSecSuccess)
        #expect(add(item("e\u{301}")) == errSecSuccess)
    }

    @Test func anInternetPasswordHasAKeyAndAttributesOfItsOwn() {
        let site = item("a", [kSecClass: kSecClassInternetPassword, kSecAttrServer: "example.com"])
        let differences: [Query] = [
            [:], [kSecAttrPort: 8443], [kSecAttrPath: "/p"], [kSecAttrProtocol: kSecAttrProtocolHTTPS],
            [kSecAttrAuthenticationType: kSecAttrAuthenticationTypeHTMLForm], [kSecAttrSecurityDomain: "realm"],
        ]
        for (index, difference) in differences.enumerated() {
            #expect(add(site.merging(difference) { $1 }, "v\(index)") == errSecSuccess)
        }
        #expect(add(site) == errSecDuplicateItem)
        #expect(read(site.merging([kSecAttrPort: 8443]) { $1 }) == "v1")
        #expect(read(item()) == String(errSecItemNotFound))
        #expect(add(site.merging([kSecAttrService: "s"]) { $1 }) == errSecNoSuchAttr)
        #expect(add(item("a", [kSecAttrServer: "example.com"])) == errSecNoSuchAttr)
    }

    @Test func aQueryMatchesEveryAttributeThatItNames() {
        add(item("c", [kSecAttrService: "s", kSecAttrLabel: "x"]))
        add(item("b", [kSecAttrService: "s", kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlock]))
        add(item("a", [kSecAttrService: "t", kSecAttrLabel: "x"]))
        #expect(accounts() == ["c", "b", "a"])
        #expect(accounts([kSecAttrLabel: "x"]) == ["c", "a"])
        #expect(accounts([kSecAttrLabel: "x", kSecAttrService: "s"]) == ["c"])
        #expect(accounts([kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlock]) == ["b"])
        #expect(accounts([kSecMatchLimit: 2]) == ["c", "b"])
        #expect(find(item(nil, [kSecAttrLabel: "X"])).status == errSecItemNotFound)
    }

    @Test func aQueryThatDoesNotNameSynchronizationSkipsTheItemsThatHaveIt() {
        add(item("local"))
        add(item("synced", [kSecAttrSynchronizable: true]))
        #expect(accounts() == ["local"])
        #expect(accounts([kSecAttrSynchronizable: true]) == ["synced"])
        #expect(accounts(anySync) == ["local", "synced"])
        #expect(delete(item(nil)) == errSecSuccess)
        #expect(accounts(anySync) == ["synced"])
    }

    @Test func oneReturnFlagGivesItsThingAndSeveralGiveADictionary() throws {
        add(item("a", [kSecAttrComment: "note"]))
        #expect(find(item()).result == nil)
        let attributes = try #require(find(item("a", [kSecReturnAttributes: true])).result as? Query)
        #expect(attributes[kSecAttrComment] as? String == "note")
        #expect(attributes[kSecValueData] == nil)
        #expect(attributes[kSecAttrAccessible] as? String == "ak")
        #expect(attributes[kSecAttrService] as? String == "")
        #expect(attributes[kSecAttrSynchronizable] as? Bool == false)
        #expect(attributes[kSecAttrCreationDate] as? Date == phone.now)
        let both = find(item("a", [kSecReturnData: true, kSecReturnPersistentRef: true])).result as? Query
        #expect(both?.count == 2)
        #expect(both?[kSecValueData] as? Data == Data("secret".utf8))
        let all = find(item("a", [kSecReturnData: true, kSecMatchLimit: kSecMatchLimitAll])).result
        #expect(all as? [Data] == [Data("secret".utf8)])
    }

    @Test func aPlainItemsAttributesCanBePassedBack() throws {
        add(item())
        let found = try #require(find(item("a", [kSecReturnAttributes: true])).result as? Query)
        #expect(delete(item("a", found)) == errSecSuccess)
        #expect(add(item("a", found)) == errSecSuccess)
    }

    @Test func aPersistentReferenceNamesOneItemForItsWholeLife() throws {
        var result: CFTypeRef?
        SecItemAdd(item("a", [kSecReturnPersistentRef: true, kSecAttrSynchronizable: true]) as CFDictionary, &result)
        let byReference: Query = [kSecValuePersistentRef: try #require(result as? Data)]
        #expect(update(byReference, [kSecAttrAccount: "b", kSecValueData: Data("new".utf8)]) == errSecSuccess)
        #expect(read(byReference) == "new")
        #expect(accounts(anySync) == ["b"])
        #expect(delete(byReference) == errSecSuccess)
        add(item("b"))
        #expect(read(byReference) == String(errSecItemNotFound))
        try phone.apply("the phone is erased")
        add(item())
        #expect(read(byReference) == String(errSecItemNotFound))
        #expect(read([kSecValuePersistentRef: Data()]) == String(errSecItemNotFound))
    }

    @Test func anUpdateChangesEveryMatchOrNone() throws {
        add(item("a"))
        add(item("b"))
        let created = phone.now
        try phone.apply("1 minute passes")
        #expect(update(item(nil), [kSecAttrAccount: "c", kSecValueData: Data()]) == errSecDuplicateItem)
        #expect(update(item("a"), [kSecAttrAccount: "b"]) == errSecDuplicateItem)
        #expect(accounts() == ["a", "b"])
        #expect(read() == "secret")
        #expect(update(item(nil), [kSecAttrLabel: "x"]) == errSecSuccess)
        #expect(accounts([kSecAttrLabel: "x", kSecAttrCreationDate: created]) == ["a", "b"])
        #expect(read() == "secret")
        #expect(accounts([kSecAttrModificationDate: phone.now]).count == 2)
        #expect(accounts([kSecAttrModificationDate: created]).isEmpty)
        #expect(update(item("z"), [kSecAttrLabel: "x"]) == errSecItemNotFound)
    }

    @Test func aLockedPhoneRefusesASearchAsItDoesARead() throws {
        add(item("a"))
        add(item("b"))
        #expect(update(item("b"), [kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlock]) == errSecSuccess)
        try phone.apply("the user locks the phone")
        #expect(read(item("a")) == String(errSecInteractionNotAllowed))
        #expect(read(item("b")) == "secret")
        #expect(find(item("a")).status == errSecInteractionNotAllowed)
        #expect(accounts().isEmpty)
        #expect(add(item("c")) == errSecInteractionNotAllowed)
        #expect(update(item("a"), [kSecValueData: Data()]) == errSecInteractionNotAllowed)
        try phone.apply("the phone restarts")
        #expect(read(item("b")) == String(errSecInteractionNotAllowed))
    }

    @Test func aBackupCarriesTheAttributesOfWhatMayTravel() throws {
        add(item("a", [kSecAttrLabel: "x"]))
        add(item("b", [kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly]))
        add(item("c", control(.biometryAny)))
        try phone.apply("the phone is backed up")
        try phone.apply("the backup is restored to a new phone")
        #expect(accounts() == ["a"])
        #expect(read(item(nil, [kSecAttrLabel: "x"])) == "secret")
        #expect(add(item("a")) == errSecDuplicateItem)
        #expect(add(item("d")) == errSecSuccess)
        #expect(accounts() == ["a", "d"])
    }

    @Test func anAppReachesOnlyItsOwnAccessGroups() throws {
        let phone = SimulatedPhone.install(accessGroups: ["T.app", "T.shared"])
        try phone.apply("keychain item \"theirs\" is stored as WhenUnlocked")
        #expect(add(item("a")) == errSecSuccess)
        #expect(add(item("b", [kSecAttrAccessGroup: "T.shared"])) == errSecSuccess)
        #expect(accounts() == ["a", "b"])
        #expect(accounts([kSecAttrAccessGroup: "T.app"]) == ["a"])
        #expect(add(item("c", [kSecAttrAccessGroup: "T.other"])) == errSecMissingEntitlement)
        #expect(update(item("a"), [kSecAttrAccessGroup: "T.other"]) == errSecMissingEntitlement)
        #expect(find(item(nil, [kSecAttrAccessGroup: "TESTER.app"])).status == errSecMissingEntitlement)
    }

    @Test func aMistakeIsRefusedAndStoresNothing() {
        let mistakes: [(Query, OSStatus)] = [
            (control(.biometryAny).merging([kSecAttrAccessible: kSecAttrAccessibleWhenUnlocked]) { $1 }, errSecParam),
            (control(.biometryAny).merging([kSecAttrSynchronizable: true]) { $1 }, errSecParam),
            ([kSecValueData: "text"], errSecParam), ([kSecAttrAccount: NSNull()], errSecParam),
            ([kSecAttrAccessible: "never"], errSecParam), ([kSecAttrAccessControl: "x"], errSecParam),
            ([kSecReturnData: 1], errSecParam), ([kSecMatchLimit: kSecMatchLimitOne], errSecParam),
            ([kSecAttrCreationDate: Date(timeIntervalSince1970: .nan)], errSecParam),
            ([kSecAttrCreator: Double.infinity], errSecParam), ([kSecUseAuthenticationContext: 1], errSecParam),
            (["unknown": 1], errSecParam), (["abcd": 1], errSecNoSuchAttr), ([kSecClass: "x"], errSecNoSuchClass),
            ([kSecClass: kSecClassKey], errSecUnimplemented), ([kSecClass: kSecClassIdentity], errSecUnimplemented),
            (control([.applicationPassword, .biometryAny]), errSecUnimplemented),
        ]
        for (mistake, status) in mistakes { #expect(add(item("a", mistake)) == status, "\(mistake)") }
        #expect(add([kSecAttrAccount: "a"]) == errSecParam)
        #expect(accounts(anySync).isEmpty)
        add(item())
        #expect(update(item("a", [kSecReturnAttributes: true]), [kSecAttrLabel: "x"]) == errSecParam)
        #expect(update(item(), item()) == errSecNoSuchAttr)
        #expect(delete(item("a", [kSecMatchLimit: kSecMatchLimitOne])) == errSecParam)
        #expect(accounts() == ["a"])
    }

    @Test(arguments: [
        SecAccessControlCreateFlags([.biometryAny, .biometryCurrentSet]), [.userPresence, .devicePasscode],
    ])
    func flagsThatContradictEachOtherMakeNoAccessControl(flags: SecAccessControlCreateFlags) {
        #expect(SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, flags, nil) == nil)
    }

    @Test func anArmedFaultStrikesOnce() throws {
        try phone.apply("the next keychain write fails")
        #expect(add(item()) == errSecInteractionNotAllowed)
        #expect(add(item()) == errSecSuccess)
        try phone.apply("keychain deletes fail")
        #expect(delete(item()) == errSecInteractionNotAllowed)
        #expect(read() == "secret")
    }

    @Test func twoFreshPhonesGiveDifferentRandomBytes() {
        let draws = (0..<2).map { _ in
            SimulatedPhone.install()
            var bytes = [UInt8](repeating: 0, count: 32)
            #expect(SecRandomCopyBytes(kSecRandomDefault, bytes.count, &bytes) == errSecSuccess)
            return bytes
        }
        #expect(draws[0] != draws[1])
    }
}
