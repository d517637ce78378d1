import AppInterface

/// A keychain call whose dictionaries have been understood.
package struct KeychainRequest: Sendable {
    package enum Operation: Sendable {
        case add, copyMatching, delete
        case update(ItemFields)
    }

    package var operation: Operation
    package var query: ItemQuery
    /// The keys of the return flags that are set.
    package var returns: [ItemKey] = []
    /// Nil if the call names none. `Int.max` stands for all.
    var limit: Int?
    /// Leaves out the items that would need a prompt.
    var skipsProtectedItems: Bool = false
    package var authentication: Authentication = Authentication()
    /// The older way to give a prompt its reason.
    private var operationPrompt: String?

    package init(_ operation: Operation, _ query: ItemQuery) {
        self.operation = operation
        self.query = query
    }
}

/// Reading the dictionaries. docs/fidelity.md has the source of each refusal.
extension KeychainRequest {
    package init(_ call: KeychainCall, entitlements: [String]) throws(KeychainStatus) {
        let query = ItemQuery(entitlements: entitlements)
        switch call {
        case .add(let attributes):
            self.init(.add, query)
            try read(attributes)
            try self.query.fields.refuseSynchronizedControl()
            guard limit == nil, !skipsProtectedItems else { throw .errSecParam }
        case .copyMatching(let dictionary):
            self.init(.copyMatching, query)
            try read(dictionary)
            if self.query.persistentReference != nil, self.query.namesAttributes { throw .errSecParam }
        case .update(let dictionary, let changes):
            self.init(.update(try ItemFields(changes: changes)), query)
            try read(dictionary)
            guard limit == nil, returns.isEmpty, !skipsProtectedItems else { throw .errSecParam }
        case .delete(let dictionary):
            self.init(.delete, query)
            try read(dictionary)
            guard limit == nil, !skipsProtectedItems else { throw .errSecParam }
        }
    }

    private mutating func read(_ dictionary: ItemDictionary) throws(KeychainStatus) {
        query.itemClass = try Self.itemClass(in: dictionary)

        for (name, value) in dictionary {
            let key = ItemKey(rawValue: name)
            guard try !query.fields.take(value, for: name, key) else { continue }
            guard let key else { throw name.count == 4 ? .errSecNoSuchAttr : .errSecParam }
            try take(value, for: key)
        }
        _ = try query.fields.protection()
        if let operationPrompt {
            authentication.titles = PromptTitles(given: operationPrompt, keeping: authentication.titles)
        }
        if let itemClass = query.itemClass, !query.fields.values.allSatisfy({ itemClass.has($0.key) }) {
            throw .errSecNoSuchAttr
        }
        let namesSynchronization = dictionary[Attribute.synchronizable.rawValue] != nil
        if !namesSynchronization, query.persistentReference == nil { query.fields.values[.synchronizable] = .number(0) }
    }

    private static func itemClass(in dictionary: ItemDictionary) throws(KeychainStatus) -> ItemClass? {
        guard let named = dictionary[ItemKey.itemClass.rawValue] else {
            guard dictionary[ItemKey.persistentReference.rawValue] != nil else { throw .errSecParam }
            return nil
        }
        guard case .text(let code) = named, let itemClass = ItemClass(rawValue: code) else { throw .errSecNoSuchClass }
        guard !itemClass.primaryKey.isEmpty else { throw .errSecUnimplemented }
        return itemClass
    }

    private mutating func take(_ value: ItemValue, for key: ItemKey) throws(KeychainStatus) {
        switch (key, value) {
        case (.operationPrompt, .text(let reason)): operationPrompt = reason
        case (.itemClass, _), (.dataProtectionKeychain, _), (.operationPrompt, _): break
        case (.reference, _), (.matchCaseInsensitive, _): throw .errSecUnimplemented
        case (.persistentReference, .bytes(let reference)): query.persistentReference = reference
        case (.creationDate, .date(let time)): query.created = time
        case (.modificationDate, .date(let time)): query.modified = time
        case (.returnData, .flag(let isSet)), (.returnAttributes, .flag(let isSet)),
            (.returnReference, .flag(let isSet)), (.returnPersistentReference, .flag(let isSet)):
            if isSet { returns.append(key) }
        case (.matchLimit, .choice(.limitOne)): limit = 1
        case (.matchLimit, .choice(.limitAll)): limit = .max
        case (.matchLimit, .number(let count)) where count > 0: limit = count
        case (.context, .context(let context)):
            authentication.context = context.context
            authentication.reuse = context.reuse
            authentication.titles = context.titles
            if !context.mayPrompt { authentication.mayPrompt = false }
        case (.authenticationUI, .choice(.allowUI)), (.noAuthenticationUI, .flag(false)): break
        case (.authenticationUI, .choice(.failUI)), (.noAuthenticationUI, .flag(true)): authentication.mayPrompt = false
        case (.authenticationUI, .choice(.skipUI)): skipsProtectedItems = true
        default: throw .errSecParam
        }
    }
}

extension PromptTitles {
    fileprivate convenience init?(given reason: String, keeping titles: PromptTitles?) {
        self.init(given: reason, fallback: titles?.fallback?.english, cancel: titles?.cancel?.english)
    }
}

extension ItemFields {
    /// From the second dictionary of an update, which may hold nothing but what is stored with an item.
    fileprivate init(changes: ItemDictionary) throws(KeychainStatus) {
        self.init()
        for (name, value) in changes {
            let key = ItemKey(rawValue: name)
            // The keychain sets the dates itself.
            if key == .creationDate || key == .modificationDate || key == .dataProtectionKeychain { continue }
            guard try take(value, for: name, key) else { throw .errSecNoSuchAttr }
        }
        _ = try protection()
        try refuseSynchronizedControl()
    }

    /// False if the key names nothing that is stored with an item.
    fileprivate mutating func take(_ value: ItemValue, for name: String, _ key: ItemKey?) throws(KeychainStatus) -> Bool
    {
        if key == nil, let attribute = Attribute(rawValue: name) {
            let meansAny = attribute == .synchronizable && value == .choice(.synchronizableAny)
            if !meansAny { values[attribute] = try attribute.stored(value) }
            return true
        }
        switch (key, value) {
        case (.data, .bytes(let bytes)): data = bytes
        case (.accessGroup, .text(let group)): accessGroup = group
        case (.accessControl, .accessControl(let control)): accessControl = control
        case (.accessible, .text(let code)):
            guard let named = Accessibility(code: code) else { throw .errSecParam }
            accessibility = named
        case (.data, _), (.accessGroup, _), (.accessControl, _), (.accessible, _): throw .errSecParam
        default: return false
        }
        return true
    }
}

extension Attribute {
    fileprivate func stored(_ value: ItemValue) throws(KeychainStatus) -> ItemValue {
        switch value {
        case .flag(let isSet) where holdsNumber: return .number(isSet ? 1 : 0)
        case .text(let text) where holdsNumber: return Int(text).map(ItemValue.number) ?? value
        case .bytes where !holdsNumber, .text, .number: return value
        default: throw .errSecParam
        }
    }
}

extension ItemValue {
    fileprivate static func choice(_ choice: ItemChoice) -> ItemValue { .text(choice.rawValue) }
}
