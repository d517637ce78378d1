import Foundation

/// A dictionary that does not keep its values alive. Keychain libraries cache their instances in one.
public final class NSMapTable<Key: NSObject, Value: AnyObject> {
    private struct Entry {
        weak var value: Value?
    }

    private var entries: [Key: Entry] = [:]

    private init() {}

    public static func strongToWeakObjects() -> NSMapTable<Key, Value> { NSMapTable() }

    public func object(forKey key: Key?) -> Value? { key.flatMap { entries[$0]?.value } }

    public func setObject(_ value: Value?, forKey key: Key?) {
        if let key { entries[key] = value.map(Entry.init) }
    }
}
