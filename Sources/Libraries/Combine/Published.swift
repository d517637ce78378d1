/// A property of a class that publishes each new value, while the property still has the old one.
@propertyWrapper
public struct Published<Value> {
    public struct Publisher: Combine.Publisher {
        fileprivate let storage: Storage

        public func eraseToAnyPublisher() -> AnyPublisher<Value, Never> { storage.announced.eraseToAnyPublisher() }
    }

    fileprivate final class Storage {
        let stored: Guarded<Value>
        let announced: CurrentValueSubject<Value, Never>
        /// It is known from the first use of the property or its publisher.
        weak var owner: AnyObject?
        var sources: [AnyCancellable] = []

        init(_ value: Value) {
            stored = Guarded(value)
            announced = CurrentValueSubject(value)
        }

        func set(_ value: Value) {
            if let owner { ObjectChanges.announce(in: owner) }
            announced.send(value)
            stored.change { $0 = value }
        }
    }

    private let storage: Storage

    public init(wrappedValue: Value) { storage = Storage(wrappedValue) }

    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { storage.stored.value }
        set { storage.set(newValue) }
    }

    /// Setting it changes nothing. The setter is there for `assign(to: &$property)`.
    public var projectedValue: Publisher {
        get { Publisher(storage: storage) }
        set {}
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage path: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get { owner[keyPath: path].storage.stored.value }
        set { storage(at: path, of: owner).set(newValue) }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
        storage path: ReferenceWritableKeyPath<Owner, Self>
    ) -> Publisher {
        get { Publisher(storage: storage(at: path, of: owner)) }
        set {}
    }

    private static func storage<Owner: AnyObject>(at path: KeyPath<Owner, Self>, of owner: Owner) -> Storage {
        let storage = owner[keyPath: path].storage
        storage.owner = owner
        return storage
    }
}

extension Publisher where Failure == Never {
    /// It lasts as long as the property does.
    public func assign(to property: inout Published<Output>.Publisher) {
        let storage = property.storage
        let source = sink { [weak storage] value in storage?.set(value) }
        storage.sources.append(source)
    }
}
