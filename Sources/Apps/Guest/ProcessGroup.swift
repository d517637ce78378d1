import Foundation
import Storage
import Synchronization

/// A guest's processes, and the ends of its socket and pipes that stay here.
///
/// The group's leader is a watchdog that waits on a pipe. However this program ends, the pipe closes, and the watchdog
/// removes the container and kills the group.
struct ProcessGroup: ~Copyable {
    private static let watchdog: String =
        #"trap '' HUP INT TERM; read guest; read _; kill -9 $guest; rm -rf "$1"; kill -9 0"#
    private static let guestsSocket: Int32 = 3
    /// A descriptor is marked close-on-exec only after it is made, so nothing may be started in between.
    private static let starting: Mutex<Void> = Mutex(())

    private(set) var socket: Int32 = -1
    private(set) var output: Int32 = -1
    private(set) var errors: Int32 = -1
    private var lifeline: Int32 = -1
    private var leader: pid_t?
    /// Nil once it has been waited for, since its id may then be another's.
    private var guest: pid_t?
    private var ending: String?

    mutating func start(_ command: GuestCommand, in container: Container) throws(GuestFailure) {
        try Self.starting.withLock { _ throws(GuestFailure) in
            var theirs: [Int32] = []
            defer { for descriptor in theirs { close(descriptor) } }
            func keep(_ ours: Int32, giving other: Int32) -> Int32 {
                theirs.append(other)
                _ = fcntl(ours, F_SETFL, O_NONBLOCK)
                return ours
            }
            var ends = try Self.descriptors { pipe($0) }
            lifeline = keep(ends[1], giving: ends[0])
            ends = try Self.descriptors { pipe($0) }
            output = keep(ends[0], giving: ends[1])
            ends = try Self.descriptors { pipe($0) }
            errors = keep(ends[0], giving: ends[1])
            ends = try Self.descriptors { socketpair(AF_UNIX, Self.streamType, 0, $0) }
            socket = keep(ends[0], giving: ends[1])

            let inherited = ProcessInfo.processInfo.environment
            let leader = try Self.spawn(
                ["/bin/sh", "-c", Self.watchdog, "unlocksim-watchdog", container.path], group: 0,
                environment: inherited, descriptors: [(theirs[0], 0)])
            self.leader = leader
            // Python would hold its output back until it ends, and Swift would call observers in another order at each replay.
            let own = [
                "UNLOCKSIM_FD": String(Self.guestsSocket), "PYTHONUNBUFFERED": "1", "SWIFT_DETERMINISTIC_HASHING": "1",
                "TZ": "UTC",
            ]
            let guest = try Self.spawn(
                command.words, group: leader,
                environment: inherited.merging(own) { $1 }.merging(container.variables) { $1 },
                descriptors: [(theirs[1], 1), (theirs[2], 2), (theirs[3], Self.guestsSocket)])
            self.guest = guest
            _ = Files.write(Array("\(guest)\n".utf8), to: lifeline)
        }
    }

    /// How the guest ended, if it has.
    mutating func pollEnding() -> String? {
        var status: Int32 = 0
        guard let guest, waitpid(guest, &status, WNOHANG) == guest else { return ending }
        self.guest = nil
        let signal = status & 127
        ending = if signal == 0 { "exited with status \(status >> 8 & 255)" } else { "crashed with signal \(signal)" }
        return ending
    }

    mutating func end() {
        if let leader { kill(-leader, SIGKILL) }
        for process in [guest, leader].compactMap(\.self) {
            // The guest may have left the group.
            kill(process, SIGKILL)
            while waitpid(process, nil, 0) < 0, errno == EINTR {}
        }
        for descriptor in [socket, output, errors, lifeline] where descriptor >= 0 { close(descriptor) }
        self = ProcessGroup()
    }

    private static var streamType: Int32 {
        #if os(Linux)
            Int32(SOCK_STREAM.rawValue)
        #else
            SOCK_STREAM
        #endif
    }

    private static func descriptors(_ make: (UnsafeMutablePointer<Int32>) -> Int32) throws(GuestFailure) -> [Int32] {
        var ends: [Int32] = [-1, -1]
        guard make(&ends) == 0 else { throw failure(errno) }
        defer { for end in ends { close(end) } }
        // If this program's own standard streams are closed, a new descriptor could be one that the child is given.
        let moved = ends.map { fcntl($0, F_DUPFD_CLOEXEC, guestsSocket + 1) }
        guard moved.contains(-1) else { return moved }
        for end in moved where end >= 0 { close(end) }
        throw failure(EMFILE)
    }

    private static func failure(_ code: Int32) -> GuestFailure {
        var cause = "cannot start: " + String(cString: strerror(code))
        if [ENOENT, ENOEXEC].contains(code) { cause += ". Check the #! line at its top, or put its interpreter first" }
        return GuestFailure(cause)
    }

    /// Its standard streams are /dev/null unless they are named, and its signals are as a shell would leave them.
    private static func spawn(
        _ words: [String], group: pid_t, environment: [String: String], descriptors: [(from: Int32, to: Int32)]
    ) throws(GuestFailure) -> pid_t {
        #if os(Linux)
            var actions = posix_spawn_file_actions_t()
            var attributes = posix_spawnattr_t()
        #else
            var actions: posix_spawn_file_actions_t?
            var attributes: posix_spawnattr_t?
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let arguments = words.map { strdup($0) }
        let variables = environment.map { strdup("\($0)=\($1)") }
        defer {
            for text in arguments + variables { free(text) }
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }
        for stream: Int32 in 0...2 { posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0) }
        for (from, to) in descriptors { posix_spawn_file_actions_adddup2(&actions, from, to) }
        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setpgroup(&attributes, group)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

        var process: pid_t = 0
        let code = posix_spawn(&process, words[0], &actions, &attributes, arguments + [nil], variables + [nil])
        guard code == 0 else { throw failure(code) }
        return process
    }
}
