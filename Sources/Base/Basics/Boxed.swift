/// Keeps a large value behind one reference, which copies share until one of them is changed.
///
/// The search copies a world for every step that it tries, and each reference in a world makes that copy dearer.
@propertyWrapper
@usableFromInline package struct Boxed<Value: Sendable>: Sendable {
    /// Only a sole owner ever changes it.
    @usableFromInline final class Box: @unchecked Sendable {
        @usableFromInline var value: Value

        @inlinable init(_ value: Value) { self.value = value }
    }

    @usableFromInline var box: Box

    @inlinable package init(wrappedValue: Value) { box = Box(wrappedValue) }

    @inlinable package var wrappedValue: Value {
        _read { yield box.value }
        _modify {
            if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
            yield &box.value
        }
    }
}
