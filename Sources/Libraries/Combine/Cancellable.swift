/// Something that can be stopped.
public protocol Cancellable {
    func cancel()
}

/// A subscription, which ends when nothing holds it any more.
public final class AnyCancellable: Cancellable, Hashable {
    private let action: Guarded<(() -> Void)?>

    public init(_ cancel: @escaping () -> Void) { action = Guarded(cancel) }

    deinit { cancel() }

    public func cancel() { action.change { $0.take() }?() }

    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) { collection.append(self) }

    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }
}
