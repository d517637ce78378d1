public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

/// An object that tells of a change to its `@Published` properties before it is made.
public protocol ObservableObject: AnyObject {
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    public var objectWillChange: ObservableObjectPublisher { ObjectChanges.publisher(of: self) }
}

/// The publishers of the objects that have been asked for one, since a protocol cannot store it in them.
package enum ObjectChanges {
    private struct Entry {
        weak var object: AnyObject?
        let publisher: ObservableObjectPublisher = ObservableObjectPublisher()
    }

    private static let entries: Guarded<[Entry]> = Guarded([])

    package static func announce(in object: AnyObject) {
        entries.value.first { $0.object === object }?.publisher.send()
    }

    fileprivate static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        entries.change { entries in
            if let known = entries.first(where: { $0.object === object }) { return known.publisher }
            let entry = Entry(object: object)
            entries = entries.filter { $0.object != nil } + [entry]
            return entry.publisher
        }
    }
}
