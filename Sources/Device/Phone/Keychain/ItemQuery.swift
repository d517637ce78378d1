import AppInterface
import Basics

/// What a call says of an item: to find it by, to add it with, or to change it to.
package struct ItemFields: Sendable {
    package var values: SortedPairs<Attribute, ItemValue> = [:]
    package var accessGroup: String?
    package var accessibility: Accessibility?
    package var accessControl: AccessControl?
    /// A query ignores this and the access control.
    package var data: Bytes?

    package init(data: Bytes? = nil) { self.data = data }

    /// Nil if the call names none.
    func protection() throws(KeychainStatus) -> AccessControl? {
        guard let accessControl else { return accessibility.map { AccessControl(accessibility: $0, flags: []) } }
        if accessControl.isImplied, accessibility ?? accessControl.accessibility == accessControl.accessibility {
            return accessControl
        }
        // An access control carries its own class, so naming one beside it is a mistake.
        guard accessibility == nil, accessControl.flags.areValid else { throw .errSecParam }
        return accessControl
    }

    /// For what is to be stored. Even an access control with no flags binds an item to this device.
    func refuseSynchronizedControl() throws(KeychainStatus) {
        if accessControl?.isImplied == false, values[.synchronizable] == .number(1) { throw .errSecParam }
    }
}

/// Who asks, and for what. A field that is left out matches anything.
package struct ItemQuery: Sendable {
    /// The caller's access groups. The first is where it adds items by default.
    package var entitlements: [String]
    /// Nil only with a persistent reference, which names the class itself.
    var itemClass: ItemClass? = .genericPassword
    package var fields: ItemFields = ItemFields()
    var persistentReference: Bytes?
    var created: Milliseconds?
    var modified: Milliseconds?

    init(entitlements: [String]) { self.entitlements = entitlements }

    /// For a generic password that is not synchronized.
    package init(entitlements: [String], service: String?, account: String?) {
        self.entitlements = entitlements
        fields.values = [.synchronizable: .number(0)]
        fields.values[.service] = service.map(ItemValue.text)
        fields.values[.account] = account.map(ItemValue.text)
    }

    /// An access control is no attribute to search by.
    var namesAttributes: Bool {
        fields.values.count > 0 || fields.accessGroup != nil || fields.accessibility != nil
            || (created ?? modified) != nil
    }

    /// Those in which to look.
    func accessGroups() throws(KeychainStatus) -> [String] {
        guard let named = fields.accessGroup else { return entitlements }
        try requireEntitlement(to: named)
        return [named]
    }

    /// By what no digest covers.
    func admits(_ row: borrowing KeychainRow) -> Bool {
        if let wanted = fields.accessibility, wanted != row.value.accessibility { return false }
        if let created, created != row.created { return false }
        return modified == nil || modified == row.modified
    }

    func requireEntitlement(to group: String) throws(KeychainStatus) {
        guard entitlements.contains(group) else { throw .errSecMissingEntitlement }
    }
}
