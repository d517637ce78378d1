import Basics
import Foundation
import Text

/// Lines to and from a running guest, within a turn's time. It gathers the guest's output meanwhile.
struct Channel: ~Copyable {
    private static let slice: Duration = .milliseconds(100)
    /// Of a turn's output, so much of the end is searched for secrets.
    private static let outputBytes: Int = 1 << 20
    private static let tailBytes: Int = 4096

    var group: ProcessGroup = ProcessGroup()
    let container: Container
    private let limits: GuestLimits
    private var allowance: Duration = .zero
    private var spent: Duration = .zero
    private var nextLookAtContainer: Duration = .zero
    private var received: Bytes = []
    private var socketIsClosed: Bool = false
    private var closedStreams: [Int32] = []
    private var output: Bytes = []
    private var errorTail: Bytes = []

    init(container: Container, limits: GuestLimits) {
        self.container = container
        self.limits = limits
    }

    var lastErrors: [String] { Self.lines(of: errorTail).suffix(6) }

    mutating func beginTurn(allowing time: Duration) {
        allowance = time
        spent = .zero
        nextLookAtContainer = Self.slice
    }

    mutating func takeOutput() -> [String] {
        readStreams()
        defer { output = [] }
        return Self.lines(of: output)
    }

    mutating func send(_ line: Bytes) throws(GuestFailure) {
        var rest = line[...]
        while !rest.isEmpty {
            let socket = group.socket
            let count = rest.withUnsafeBytes { Foundation.send(socket, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            if count < 0, errno != EAGAIN, errno != EINTR { socketIsClosed = true }
            if count < 0 { try wait(for: POLLOUT) }
            rest = rest.dropFirst(max(0, count))
        }
    }

    mutating func receiveLine() throws(GuestFailure) -> Bytes {
        var searched = 0
        while true {
            let end = received[searched...].firstIndex(of: UInt8(ascii: "\n"))
            guard end ?? received.count <= limits.messageBytes else {
                throw GuestFailure("sent a message of over \(limits.messageBytes) bytes")
            }
            if let end {
                defer { received.removeSubrange(...end) }
                return Bytes(received[..<end])
            }
            searched = received.count
            try wait(for: POLLIN)
        }
    }

    /// One slice at most. Time in which this program was stopped is not counted against the guest.
    private mutating func wait(for event: Int32) throws(GuestFailure) {
        let start = ContinuousClock.now
        let streams = [group.output, group.errors].filter { !closedStreams.contains($0) }
        var watched = streams.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        if !socketIsClosed { watched.append(pollfd(fd: group.socket, events: Int16(event), revents: 0)) }
        // A guest that has closed its socket is about to end, and is worth looking at more often.
        let wait: Duration = if socketIsClosed { .milliseconds(2) } else { Self.slice }
        poll(&watched, nfds_t(watched.count), Int32(wait / .milliseconds(1)))
        readStreams()
        // Before the read, so that nothing which it sent before it ended is lost.
        let ending = group.pollEnding()
        let bytes = event == POLLIN ? Self.read(group.socket) : []
        received += bytes ?? []
        if bytes == nil { socketIsClosed = true }
        if let ending, bytes?.isEmpty != false { throw GuestFailure(death: ending) }

        spent += min(ContinuousClock.now - start, Self.slice * 2)
        if spent >= nextLookAtContainer {
            nextLookAtContainer = spent + Self.slice
            try container.names()
        }
        guard spent < allowance else {
            if socketIsClosed { throw GuestFailure("closed its socket") }
            let time = Span.text(Milliseconds(allowance / .milliseconds(1)))
            throw GuestFailure("hangs: it did not end its turn within \(time)")
        }
    }

    private mutating func readStreams() {
        for stream in [group.output, group.errors] where stream >= 0 {
            guard let bytes = Self.read(stream) else {
                if !closedStreams.contains(stream) { closedStreams.append(stream) }
                continue
            }
            guard !bytes.isEmpty else { continue }
            output.append(bytes, keepingLast: Self.outputBytes)
            if stream == group.errors { errorTail.append(bytes, keepingLast: Self.tailBytes) }
        }
    }

    /// What is there now. Nil once the other end is closed.
    private static func read(_ descriptor: Int32) -> Bytes? {
        var isClosed = false
        let bytes = Bytes(unsafeUninitializedCapacity: 65_536) { buffer, count in
            let result = Foundation.read(descriptor, buffer.baseAddress, buffer.count)
            isClosed = result == 0 || (result < 0 && errno != EAGAIN && errno != EINTR)
            count = max(0, result)
        }
        if isClosed { return nil }
        return bytes
    }

    private static func lines(of bytes: Bytes) -> [String] {
        bytes.text.split(whereSeparator: \.isNewline).map(String.init)
    }
}

extension [UInt8] {
    fileprivate mutating func append(_ bytes: Bytes, keepingLast limit: Int) {
        self += bytes
        removeFirst(Swift.max(0, count - limit))
    }
}
