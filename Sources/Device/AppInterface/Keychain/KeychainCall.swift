import Basics

/// A value in a keychain dictionary.
package enum ItemValue: Sendable, Equatable {
    case text(String)
    case bytes(Bytes)
    case number(Int)
    case flag(Bool)
    case date(Milliseconds)
    case accessControl(AccessControl)
    case context(Authentication)
    /// Of a type that the keychain has no use for.
    case other
}

/// What an app hands to the keychain, just as it wrote it. Whether it makes sense is for the keychain to say.
package typealias ItemDictionary = SortedPairs<String, ItemValue>

/// `SecItemAdd`, `SecItemCopyMatching`, `SecItemUpdate` and `SecItemDelete`.
package enum KeychainCall: Sendable, Equatable {
    case add(ItemDictionary)
    case copyMatching(ItemDictionary)
    case update(ItemDictionary, to: ItemDictionary)
    case delete(ItemDictionary)
}

/// What the return flags and the match limit asked for.
package enum ItemResult: Sendable, Equatable {
    case bytes(Bytes)
    case dictionary(ItemDictionary)
    case list([ItemResult])
}

extension KeychainCall {
    /// What an item is found by, or added with.
    package var query: ItemDictionary {
        switch self {
        case .add(let query), .copyMatching(let query), .update(let query, _), .delete(let query): query
        }
    }

    package var account: String? {
        guard case .text(let account) = query[Attribute.account.rawValue] else { return nil }
        return account
    }
}

extension ItemDictionary {
    /// The query for one generic password.
    package init(service: String, account: String) {
        self = [
            ItemKey.itemClass.rawValue: .text(ItemClass.genericPassword.rawValue),
            Attribute.service.rawValue: .text(service), Attribute.account.rawValue: .text(account),
        ]
    }

    package consuming func with(_ key: ItemKey, _ value: ItemValue) -> ItemDictionary {
        var dictionary = self
        dictionary[key.rawValue] = value
        return dictionary
    }
}
