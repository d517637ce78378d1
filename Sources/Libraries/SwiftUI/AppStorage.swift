import Combine
import Foundation

/// A property that lives in `UserDefaults`. Its default is never written.
@propertyWrapper
public struct AppStorage<Value> {
    private let read: () -> Value
    private let write: (Value) -> Void

    public var wrappedValue: Value {
        get { read() }
        nonmutating set { write(newValue) }
    }

    /// In an `ObservableObject` it announces its changes, as `@Published` does.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage path: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get { owner[keyPath: path].read() }
        set {
            ObjectChanges.announce(in: owner)
            owner[keyPath: path].write(newValue)
        }
    }
}

extension AppStorage {
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: DefaultsValue {
        let store = store ?? .standard
        read = { Value(forKey: key, in: store) ?? wrappedValue }
        write = { store.set($0, forKey: key) }
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue: DefaultsValue {
        let store = store ?? .standard
        read = { Value.RawValue(forKey: key, in: store).flatMap(Value.init(rawValue:)) ?? wrappedValue }
        write = { store.set($0.rawValue, forKey: key) }
    }

    public init<Wrapped: DefaultsValue>(_ key: String, store: UserDefaults? = nil) where Value == Wrapped? {
        let store = store ?? .standard
        read = { Wrapped(forKey: key, in: store) }
        write = { store.set($0, forKey: key) }
    }
}

/// A type that `@AppStorage` can keep.
public protocol DefaultsValue {}

extension DefaultsValue {
    fileprivate init?(forKey key: String, in store: UserDefaults) {
        guard let value = store.value(forKey: key) as? Self else { return nil }
        self = value
    }
}

extension Bool: DefaultsValue {}
extension Int: DefaultsValue {}
extension Double: DefaultsValue {}
extension String: DefaultsValue {}
extension Data: DefaultsValue {}
extension Date: DefaultsValue {}
