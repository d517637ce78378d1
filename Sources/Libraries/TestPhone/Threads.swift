import CSystemCalls
import Foundation
import Synchronization

/// The process's threads, as Linux reports them. It is asked several times a turn, and so keeps to the C library.
package enum Threads {
    /// All threads but this one sleep, until another wakes them or a timeout passes.
    package struct Rest {
        /// One of them has a timeout, which runs in real time.
        package let hasTimeout: Bool
    }

    private static let folder: String = "/proc/self/task"
    /// A thread that sleeps in one of these system calls will go on by itself.
    private static let briefWaits: [Int32] = [SYS_write, SYS_writev, SYS_nanosleep, SYS_clock_nanosleep]
    private static let known: Mutex<[WatchedThread]> = Mutex([])

    /// Nil while any other has work to do. Equal running times before and after show that none woke another meanwhile.
    ///
    /// A thread sleeps in a call too, but it then holds `floor`.
    package static func rest(holding floor: NSLock = NSLock()) -> Rest? {
        floor.withLock {}
        let all = known.withLock { $0 }
        let own = shim_thread_id()
        let others = all.filter { $0.id != own }
        let runningTimes = others.compactMap(\.runningTime)
        // The folder has a link for each thread, beside the usual two.
        var status = stat()
        guard stat(folder, &status) == 0 else { return Rest(hasTimeout: false) }
        guard runningTimes.count == others.count, status.st_nlink == others.count + 3 else {
            listAnew()
            return nil
        }
        // One that is being woken still names its system call, and only its state tells.
        for thread in others {
            let isAsleep = thread.isAsleep
            if isAsleep == nil { listAnew() }
            guard isAsleep == true else { return nil }
        }
        var hasTimeout = false
        for thread in others {
            switch thread.activity {
            case .running: return nil
            case .systemCall(let number, _) where briefWaits.contains(number): return nil
            case .systemCall(SYS_futex, hasFourthArgument: true): hasTimeout = true
            case .systemCall, .unknown: break
            }
        }
        guard floor.try() else { return nil }
        floor.unlock()
        guard others.compactMap(\.runningTime) == runningTimes else { return nil }
        return Rest(hasTimeout: hasTimeout)
    }

    private static func listAnew() {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        let threads = names.compactMap { Int32($0) }.map { WatchedThread(id: $0, folder: "\(folder)/\($0)") }
        known.withLock { $0 = threads }
    }
}
