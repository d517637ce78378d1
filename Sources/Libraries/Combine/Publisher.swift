@_exported import FoundationGaps

/// A source of values. Lock code asks for all of them and waits for no end, so there is no demand and no completion.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure>
}

/// Any publisher, as the act of subscribing to it.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    let subscribe: (_ receive: @escaping (Output) -> Void) -> AnyCancellable

    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { self }
}

extension Publisher where Failure == Never {
    /// Values arrive for as long as the result is kept.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        eraseToAnyPublisher().subscribe(receiveValue)
    }

    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: keyPath] = $0 }
    }
}
