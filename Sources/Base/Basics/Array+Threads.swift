import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// The outputs keep the input's order. There are never more threads at work than cores.
    package func map<Output: Sendable>(onThreads threads: Int, _ transform: @Sendable (Element) -> Output) -> [Output] {
        let next = Atomic(0)
        let outputs = Mutex<[(index: Int, output: Output)]>([])
        DispatchQueue.concurrentPerform(iterations: Swift.max(1, Swift.min(threads, count))) { _ in
            var own: [(index: Int, output: Output)] = []
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
                own.append((index, transform(self[index])))
            }
            outputs.withLock { $0 += own }
        }
        return outputs.withLock { $0.sorted { $0.index < $1.index }.map(\.output) }
    }
}
