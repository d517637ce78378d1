import AppInterface
import Basics
import Synchronization
import Wire

/// One launch of a guest. It ends when it is killed, or when no copy of the world holds it any more.
final class GuestProcess: Sendable {
    private struct State: ~Copyable {
        var channel: Channel
        /// As the last turn left them.
        var files: [String: Bytes]
        /// Nil once it has been killed.
        var turnCount: Int? = 0
    }

    private let state: Mutex<State>
    private let limits: GuestLimits

    init(_ command: GuestCommand, files: [String: Bytes], limits: GuestLimits) throws(GuestFailure) {
        let container = try Container(holding: files, limits: limits)
        self.limits = limits
        state = Mutex(State(channel: Channel(container: container, limits: limits), files: files))
        try state.withLock { state throws(GuestFailure) in try state.channel.group.start(command, in: container) }
    }

    deinit { kill() }

    var turnCount: Int? { state.withLock { $0.turnCount } }
    var lastErrors: [String] { state.withLock { $0.channel.lastErrors } }

    func takeOutput() -> [String] { state.withLock { $0.channel.takeOutput() } }

    func kill() {
        state.withLock { state in
            guard state.turnCount != nil else { return }
            state.turnCount = nil
            state.channel.group.end()
            state.channel.container.remove()
        }
    }

    func beginTurn(_ number: Int) {
        state.withLock { state in
            state.turnCount = number
            state.channel.beginTurn(allowing: number == 1 ? limits.launchTime : limits.turnTime)
        }
    }

    /// To an event, or to the answer to its last call.
    func reply(to line: Bytes) throws(GuestFailure) -> GuestReplies.Reply {
        try state.withLock { state throws(GuestFailure) in
            try state.channel.send(line)
            var reply = try Self.reply(in: state.channel.receiveLine())
            guard reply.endsTurn else { return reply }
            let files = try state.channel.container.read()
            if files != state.files { reply.files = files }
            state.files = files
            reply.output = state.channel.takeOutput()
            return reply
        }
    }

    private static func reply(in line: Bytes) throws(GuestFailure) -> GuestReplies.Reply {
        do {
            return GuestReplies.Reply(message: try JSON(parsing: line, roundingFractions: true), size: line.count)
        } catch {
            let start = Bytes(line.prefix(60)).text
            throw GuestFailure(brokeProtocol: "it sent a line that is not JSON, since \(error.cause): \(start)")
        }
    }
}

extension GuestReplies.Reply {
    var endsTurn: Bool { message["method"] == nil }
}
