import AppInterface
import Basics

/// What is stored about a password, beside its value and its protection.
package struct ItemAttributes: Sendable, Equatable, Packable {
    package let itemClass: ItemClass
    package var accessGroup: String
    /// Text, bytes and numbers only. The whole primary key is always there.
    package var values: SortedPairs<Attribute, ItemValue>

    init(itemClass: ItemClass, accessGroup: String, values: SortedPairs<Attribute, ItemValue>) {
        self.itemClass = itemClass
        self.accessGroup = accessGroup
        self.values = values
        for attribute in itemClass.primaryKey where values[attribute] == nil {
            self.values[attribute] = attribute.holdsNumber ? .number(0) : .text("")
        }
    }

    /// The service or the server, and the account.
    package var name: String {
        let place = values[.service] ?? values[.server]
        return [place, values[.account]].map { $0?.searchBytes.text ?? "" }.joined(separator: "/")
    }

    package init(from input: inout Unpacker) {
        itemClass = input.require(ItemClass(rawValue: input.string()), else: .genericPassword)
        accessGroup = input.string()
        values = [:]
        for attribute in Attribute.allCases {
            switch input.int() {
            case 1: values[attribute] = .text(input.string())
            case 2: values[attribute] = .bytes(input.bytes())
            case 3: values[attribute] = .number(input.int())
            default: break
            }
        }
    }

    package func pack(into output: inout Packer) {
        output.put(itemClass.rawValue)
        output.put(accessGroup)
        for attribute in Attribute.allCases {
            switch values[attribute] {
            case .text(let text):
                output.put(1)
                output.put(text)
            case .bytes(let bytes):
                output.put(2)
                output.put(bytes)
            case .number(let number):
                output.put(3)
                output.put(number)
            default: output.put(0)
            }
        }
    }
}

extension ItemClass {
    /// With the access group, these tell one item from another. It is empty for a class that is not modeled.
    var primaryKey: [Attribute] {
        switch self {
        case .genericPassword: [.account, .service, .synchronizable]
        case .internetPassword:
            [.account, .securityDomain, .server, .networkProtocol, .authenticationType, .port, .path, .synchronizable]
        case .certificate, .key, .identity: []
        }
    }

    func has(_ attribute: Attribute) -> Bool {
        switch attribute {
        case .service, .generic: self == .genericPassword
        case .securityDomain, .server, .networkProtocol, .authenticationType, .port, .path: self == .internetPassword
        case .account, .label, .description, .comment, .creator, .type, .isInvisible, .isNegative, .synchronizable: true
        }
    }
}

extension Attribute {
    var holdsNumber: Bool {
        [.networkProtocol, .port, .creator, .type, .isInvisible, .isNegative, .synchronizable].contains(self)
    }
}

extension ItemValue {
    /// What a query compares. A text therefore matches its own UTF-8, and no other spelling of the same letters.
    var searchBytes: Bytes {
        switch self {
        case .text(let text): Bytes(utf8: text)
        case .bytes(let bytes): bytes
        case .number(let number): Bytes(utf8: String(number))
        case .flag, .date, .accessControl, .context, .other: []
        }
    }
}
