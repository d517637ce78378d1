import Foundation
import Synchronization

/// Holds back the signals that would end the program, until it has tidied up.
enum Interruption {
    private static let pending: Atomic<Int32> = Atomic(0)

    static var isPending: Bool { pending.load(ordering: .relaxed) != 0 }

    /// A signal that came meanwhile then has its usual effect.
    static func delay(during work: () throws -> Void) rethrows {
        // So that the handler is not the first to touch it.
        _ = isPending
        var usual: [(number: Int32, action: sigaction)] = []
        for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            var action = sigaction()
            sigaction(number, nil, &action)
            usual.append((number, action))
            let earlier = signal(number) { Interruption.pending.store($0, ordering: .relaxed) }
            let wasIgnored = unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
            if wasIgnored { signal(number, SIG_IGN) }
        }
        defer {
            for index in usual.indices { sigaction(usual[index].number, &usual[index].action, nil) }
            let number = pending.exchange(0, ordering: .relaxed)
            if number != 0 { raise(number) }
        }
        try work()
    }
}
