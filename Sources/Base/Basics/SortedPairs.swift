/// A dictionary for a handful of keys. It hashes nothing, and its order is that of its keys.
@usableFromInline
package struct SortedPairs<Key: Comparable & Sendable, Value: Equatable & Sendable>: Sendable, Equatable {
    @usableFromInline package typealias Element = (key: Key, value: Value)

    @usableFromInline var pairs: [Element]

    @inlinable package init(_ unsorted: some Sequence<Element>) { pairs = unsorted.sorted { $0.key < $1.key } }

    @inlinable package subscript(key: Key) -> Value? {
        get { pairs.firstIndex { $0.key == key }.map { pairs[$0].value } }
        set {
            let place = pairs.firstIndex { $0.key >= key } ?? pairs.count
            if place < pairs.count, pairs[place].key == key { pairs.remove(at: place) }
            if let newValue { pairs.insert((key, newValue), at: place) }
        }
    }

    @inlinable package static func == (left: Self, right: Self) -> Bool {
        left.pairs.elementsEqual(right.pairs, by: ==)
    }
}

extension SortedPairs: Sequence, ExpressibleByDictionaryLiteral {
    @inlinable package init(dictionaryLiteral elements: (Key, Value)...) {
        pairs = []
        pairs.reserveCapacity(Swift.max(6, elements.count))
        for (key, value) in elements { self[key] = value }
    }

    @inlinable package var count: Int { pairs.count }

    @inlinable package func makeIterator() -> IndexingIterator<[Element]> { pairs.makeIterator() }
}
