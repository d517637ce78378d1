import AppInterface
import Basics
import Text

/// A call as an iOS developer would read it. Bytes are given only by their number.
extension GuardedCall {
    var name: String {
        switch self {
        case .evaluatePolicy: "evaluatePolicy"
        case .evaluateAccessControl: "evaluateAccessControl"
        case .keychain(.add): "SecItemAdd"
        case .keychain(.copyMatching): "SecItemCopyMatching"
        case .keychain(.update): "SecItemUpdate"
        case .keychain(.delete): "SecItemDelete"
        }
    }

    var arguments: String {
        switch self {
        case .evaluatePolicy(let policy, let authentication): "." + policy.rawValue + authentication.suffix
        case .evaluateAccessControl(let control, let authentication): control.text + authentication.suffix
        case .keychain(.add(let only)), .keychain(.copyMatching(let only)), .keychain(.delete(let only)): only.text
        case .keychain(.update(let query, let changes)): "[\(query.text)], [\(changes.text)]"
        }
    }

    var isDelete: Bool { if case .keychain(.delete) = self { true } else { false } }

    /// Nil unless it adds an item.
    var storedProtection: AccessControl? {
        guard case .keychain(.add(let item)) = self else { return nil }
        if case .accessControl(let control) = item[ItemKey.accessControl.rawValue] { return control }
        guard case .text(let code) = item[ItemKey.accessible.rawValue], let named = Accessibility(code: code) else {
            return AccessControl(accessibility: .whenUnlocked, flags: [])
        }
        return AccessControl(accessibility: named, flags: [])
    }

    var policy: LAPolicy? { if case .evaluatePolicy(let policy, _) = self { policy } else { nil } }
}

extension AccessControl {
    fileprivate var text: String { accessibility.name + (flags.isEmpty ? "" : " with " + flags.name) }
}

extension Authentication {
    fileprivate var suffix: String {
        var parts = context.map { [", context " + $0.quoted] } ?? []
        if reuse > 0 { parts.append(", reuse " + Span.text(reuse)) }
        if !mayPrompt { parts.append(", interactionNotAllowed") }
        return parts.joined()
    }
}

extension ItemDictionary {
    fileprivate var text: String {
        map { key, value in AppleNames.name(ofKey: key).clipped(to: 40) + ": " + value.text(forKey: key) }
            .sorted().joined(separator: ", ")
    }
}

extension ItemValue {
    fileprivate func text(forKey key: String) -> String {
        switch self {
        case .text(let text): AppleNames.values(ofKey: key).first { $0.code == text }?.name ?? text.quoted
        // Some libraries give the item's name as bytes.
        case .bytes(let bytes) where key == Attribute.account.rawValue: bytes.text.quoted
        case .bytes(let bytes): bytes.size
        case .number(let number), .date(let number): String(number)
        case .flag(let isSet): String(isSet)
        case .accessControl(let control): control.text
        case .context(let authentication): String(authentication.suffix.dropFirst(2))
        case .other: "?"
        }
    }
}

extension Bytes {
    var size: String { if count == 1 { "1 byte" } else { "\(count) bytes" } }
}

extension String {
    var quoted: String { "\"" + printable.clipped(to: 60) + "\"" }
}
