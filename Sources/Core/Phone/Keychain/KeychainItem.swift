import Basics

/// A generic password's primary key.
package struct ItemAttributes: Sendable, Equatable, Packable {
    package var accessGroup: String
    package var service: String
    package var account: String

    package init(accessGroup: String, service: String, account: String) {
        self.accessGroup = accessGroup
        self.service = service
        self.account = account
    }

    package init(from input: inout Unpacker) {
        accessGroup = input.string()
        service = input.string()
        account = input.string()
    }

    package func pack(into output: inout Packer) {
        output.put(accessGroup)
        output.put(service)
        output.put(account)
    }
}

/// Who asks, and for what. An attribute that is left out matches anything.
package struct ItemQuery: Sendable {
    /// The caller's access groups. The first is where it adds items by default.
    package var entitlements: [String]
    package var service: String?
    package var account: String?
    package var accessGroup: String?

    package init(entitlements: [String], service: String? = nil, account: String? = nil, accessGroup: String? = nil) {
        self.entitlements = entitlements
        self.service = service
        self.account = account
        self.accessGroup = accessGroup
    }
}

/// A row of the table, as it lies on disk.
package struct KeychainRow: Sendable, Equatable, Packable {
    /// A keyed digest of the attributes, so that a lookup decrypts no other row.
    package let lookup: Bytes
    package let sealedAttributes: Bytes
    package var value: ProtectedValue

    package init(lookup: Bytes, sealedAttributes: Bytes, value: ProtectedValue) {
        self.lookup = lookup
        self.sealedAttributes = sealedAttributes
        self.value = value
    }

    package init(from input: inout Unpacker) {
        lookup = input.bytes()
        sealedAttributes = input.bytes()
        value = ProtectedValue(from: &input)
    }

    package func pack(into output: inout Packer) {
        output.put(lookup)
        output.put(sealedAttributes)
        value.pack(into: &output)
    }
}
