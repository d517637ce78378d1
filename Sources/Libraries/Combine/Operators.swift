import Foundation
import Synchronization

extension Publisher {
    public func map<New>(_ transform: @escaping (Output) -> New) -> AnyPublisher<New, Failure> {
        relay { send in { send(transform($0)) } }
    }

    public func compactMap<New>(_ transform: @escaping (Output) -> New?) -> AnyPublisher<New, Failure> {
        relay { send in { value in transform(value).map(send) } }
    }

    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { send in { value in if isIncluded(value) { send(value) } } }
    }

    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        relay { send in
            let seen = Atomic(0)
            return { value in if seen.add(1, ordering: .relaxed).newValue > count { send(value) } }
        }
    }

    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        relay { send in
            let last = Guarded<Output?>(nil)
            return { value in
                let previous = last.change { exchange(&$0, with: value) }
                if previous != value { send(value) }
            }
        }
    }

    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let both = [eraseToAnyPublisher().subscribe(receive), other.eraseToAnyPublisher().subscribe(receive)]
            return AnyCancellable { for subscription in both { subscription.cancel() } }
        }
    }

    /// Nothing comes until each has sent a value.
    public func combineLatest<Other: Publisher>(_ other: Other) -> AnyPublisher<(Output, Other.Output), Failure>
    where Other.Failure == Failure {
        AnyPublisher { receive in
            let latest = Guarded<(Output?, Other.Output?)>((nil, nil))
            func sendPair() {
                if case (let left?, let right?) = latest.value { receive((left, right)) }
            }
            let left = eraseToAnyPublisher().subscribe { value in
                latest.change { $0.0 = value }
                sendPair()
            }
            let right = other.eraseToAnyPublisher().subscribe { value in
                latest.change { $0.1 = value }
                sendPair()
            }
            return AnyCancellable { for subscription in [left, right] { subscription.cancel() } }
        }
    }

    /// Each value comes later, even if it was sent on that scheduler. None comes after a cancellation.
    public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let receiver = Guarded(Optional(receive))
            let subscription = eraseToAnyPublisher().subscribe { value in
                nonisolated(unsafe) let value = value
                scheduler.schedule { receiver.value?(value) }
            }
            return AnyCancellable {
                subscription.cancel()
                receiver.change { $0 = nil }
            }
        }
    }

    /// `makeReceiver` runs for each subscriber, so that none shares another's state.
    private func relay<New>(_ makeReceiver: @escaping (_ send: @escaping (New) -> Void) -> (Output) -> Void)
        -> AnyPublisher<New, Failure>
    {
        AnyPublisher { send in eraseToAnyPublisher().subscribe(makeReceiver(send)) }
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The other spelling of two operators.
public enum Publishers {
    public static func Merge<Output, Failure>(
        _ left: some Publisher<Output, Failure>, _ right: some Publisher<Output, Failure>
    ) -> AnyPublisher<Output, Failure> {
        left.merge(with: right)
    }

    public static func CombineLatest<Left, Right, Failure>(
        _ left: some Publisher<Left, Failure>, _ right: some Publisher<Right, Failure>
    ) -> AnyPublisher<(Left, Right), Failure> {
        left.combineLatest(right)
    }
}
