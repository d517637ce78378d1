import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// The outputs keep the input's order. There are never more threads at work than cores.
    package func map<Output: Sendable>(onThreads threads: Int, _ transform: @Sendable (Element) -> Output) -> [Output] {
        let next = Atomic(0)
        let outputs = Mutex([Output?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: Swift.max(1, Swift.min(threads, count))) { _ in
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
                let output = transform(self[index])
                outputs.withLock { $0[index] = output }
            }
        }
        return outputs.withLock { $0.compactMap(\.self) }
    }
}
