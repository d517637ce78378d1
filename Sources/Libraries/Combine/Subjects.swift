/// Sends each value to those who have subscribed by then.
public final class PassthroughSubject<Output, Failure: Error>: Publisher {
    private final class Subscriber {
        let receive: (Output) -> Void

        init(receive: @escaping (Output) -> Void) { self.receive = receive }
    }

    private let subscribers: Guarded<[Subscriber]> = Guarded([])

    public init() {}

    public func send(_ value: Output) {
        // One subscriber may cancel another.
        for subscriber in subscribers.value where subscribers.value.contains(where: { $0 === subscriber }) {
            subscriber.receive(value)
        }
    }

    public func send() where Output == Void { send(()) }

    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
        AnyPublisher { [subscribers] receive in
            let subscriber = Subscriber(receive: receive)
            subscribers.change { $0.append(subscriber) }
            return AnyCancellable { subscribers.change { $0.removeAll { $0 === subscriber } } }
        }
    }
}

/// Holds a value, which a new subscriber gets at once.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
    private let current: Guarded<Output>
    private let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()

    public init(_ value: Output) { current = Guarded(value) }

    public var value: Output {
        get { current.value }
        set { send(newValue) }
    }

    public func send(_ value: Output) {
        current.change { $0 = value }
        changes.send(value)
    }

    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let subscription = self.changes.eraseToAnyPublisher().subscribe(receive)
            receive(self.value)
            return subscription
        }
    }
}
