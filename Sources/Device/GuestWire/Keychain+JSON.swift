import AppInterface
import Wire

/// Keychain dictionaries by Apple's names. Whether one makes sense is still for the keychain to say.
extension ItemDictionary {
    init(members: [JSON.Member]) throws(ProtocolError) {
        self = [:]
        for member in members where member.value != .null {
            let key = AppleNames.keys.first { $0.name == member.name }?.code ?? member.name
            self[key] = try ItemValue(member.value, forKey: key)
        }
    }

    var json: JSON {
        let members = map { JSON.Member(name: AppleNames.name(ofKey: $0.key), value: $0.value.json(forKey: $0.key)) }
        return .object(members.sorted { $0.name < $1.name })
    }
}

extension ItemValue {
    /// A string under one of these is base64.
    private static let keysOfBytes: [String] = [
        ItemKey.data.rawValue, ItemKey.persistentReference.rawValue, Attribute.generic.rawValue,
    ]

    fileprivate init(_ json: JSON, forKey key: String) throws(ProtocolError) {
        let name = AppleNames.name(ofKey: key)
        switch (json, ItemKey(rawValue: key)) {
        case (.string(let context), .context): self = .context(Authentication(context: context))
        case (.object, .context): self = .context(try Authentication(Parameters(json, of: name)))
        // Like `SecAccessControlCreateWithFlags`, which would have given the app nothing to pass.
        case (.object, .accessControl): self = AccessControl(json).map(ItemValue.accessControl) ?? .other
        case (.string, _) where Self.keysOfBytes.contains(key):
            guard let bytes = json.base64Bytes else { throw ProtocolError("\(name) must be bytes in base64") }
            self = .bytes(bytes)
        case (.string(let text), _): self = .text(AppleNames.values(ofKey: key).first { $0.name == text }?.code ?? text)
        case (.integer(let time), .creationDate), (.integer(let time), .modificationDate): self = .date(time)
        case (.integer(let number), _): self = .number(number)
        case (.bool(let isSet), _): self = .flag(isSet)
        default:
            self = json["bytes"]?.base64Bytes.map(ItemValue.bytes) ?? json["text"]?.string.map(ItemValue.text) ?? .other
        }
    }

    fileprivate func json(forKey key: String) -> JSON {
        let takesBytes = Self.keysOfBytes.contains(key)
        return switch self {
        case .text(let text) where takesBytes: JSON(["text": text])
        case .text(let text): .string(AppleNames.name(ofValue: text, forKey: key))
        case .bytes(let bytes) where takesBytes: .base64(bytes)
        case .bytes(let bytes): JSON(["bytes": bytes.base64])
        case .number(let number), .date(let number): .integer(number)
        case .flag(let isSet): .bool(isSet)
        case .accessControl(let control): control.json
        case .context(let authentication): authentication.json
        case .other: .array([])
        }
    }
}

extension AccessControl {
    static let shape: String = "{accessible, flags}, with a kSecAttrAccessible constant and flags that go together"

    init?(_ json: JSON) {
        let named = AppleNames.values(ofKey: ItemKey.accessible.rawValue).first {
            $0.name == json["accessible"]?.string
        }
        guard let accessibility = named.flatMap({ Accessibility(code: $0.code) }),
            let flags = (json["flags"] ?? .integer(0)).integer.map(AccessFlags.init), flags.areValid
        else { return nil }
        self.init(accessibility: accessibility, flags: flags)
        isImplied = flags.isEmpty && json["implied"]?.bool == true
    }

    var json: JSON {
        let name = AppleNames.name(ofValue: accessibility.code, forKey: ItemKey.accessible.rawValue)
        let control = JSON(["accessible": name, "flags": flags.rawValue])
        return if isImplied { control.adding(JSON(["implied": true])) } else { control }
    }
}

extension ItemResult {
    init?(_ json: JSON) {
        switch json {
        case .array(let elements): self = .list(elements.compactMap(ItemResult.init))
        case .object(let members):
            guard let item = try? ItemDictionary(members: members) else { return nil }
            self = .dictionary(item)
        default:
            guard let bytes = json.base64Bytes else { return nil }
            self = .bytes(bytes)
        }
    }

    var json: JSON {
        switch self {
        case .bytes(let bytes): .base64(bytes)
        case .dictionary(let item): item.json
        case .list(let results): .array(results.map(\.json))
        }
    }
}
