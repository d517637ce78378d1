/// Names a value of the environment. A lock's file often declares one for its manager.
public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// Values by key, each of which has its default until it is set.
public struct EnvironmentValues {
    private var values: [ObjectIdentifier: Any] = [:]

    public init() {}

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }
}
