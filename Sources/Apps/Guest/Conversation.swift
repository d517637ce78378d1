import AppInterface
import Basics
import Cryptography
import GuestWire
import Wire

/// The turns of one launch of a guest, as one copy of the world has had them.
struct Conversation: Sendable {
    /// What a turn left behind.
    struct Turn {
        let view: JSON
        /// Nil if they are as they were.
        let files: [String: Bytes]?
    }

    /// Without one, the conversation goes only as far as the guest has replied before.
    var process: GuestProcess?
    private let replies: GuestReplies?
    private let mostCalls: Int
    /// Of the program, the files that it began with, and every line that it was sent.
    private var digest: Bytes
    private var turnCount: Int = 0
    private var output: [String] = []

    init(with program: GuestProgram, on system: some System) throws(GuestFailure) {
        if system.mayStartProcess {
            process = try GuestProcess(program.command, files: system.files, limits: program.limits)
        }
        replies = system.guestReplies
        mostCalls = program.limits.callsInATurn
        var start = Packer()
        start.put(program.command.words.joined(separator: "\0"))
        for (name, content) in system.files.sorted(by: { $0.key < $1.key }) {
            start.put(name)
            start.put(content)
        }
        digest = HashFunction.sha256.hash(start.bytes)
    }

    /// The process is this copy's only while it has had as many turns.
    var hasLiveProcess: Bool { process?.turnCount == turnCount }

    mutating func takeOutput() -> [String] { exchange(&output, with: []) }

    /// Sends the event, and answers each call until the guest answers with its view.
    mutating func turn(_ event: String, params: JSON, answering answer: (GuestRequest) throws(GuestFailure) -> JSON)
        throws(GuestFailure) -> Turn
    {
        turnCount += 1
        process?.beginTurn(turnCount)
        var line = JSON.line(id: .integer(turnCount), JSON(["method": event, "params": params]))
        for _ in 0...mostCalls {
            let reply = try reply(to: line)
            if reply.endsTurn {
                output = reply.output
                return Turn(view: try result(in: reply.message), files: reply.files)
            }
            guard let name = reply.message["method"]?.string, let id = reply.message["id"] else {
                throw GuestFailure(brokeProtocol: "a call needs a \"method\" that is a string, and an \"id\"")
            }
            line = JSON.line(id: id, try answer(GuestRequest(method: name, in: reply.message)))
        }
        throw GuestFailure("made over \(mostCalls) calls in one turn")
    }

    private mutating func reply(to line: Bytes) throws(GuestFailure) -> GuestReplies.Reply {
        digest = HashFunction.sha256.hash(digest + line)
        if let process {
            let reply = try process.reply(to: line)
            replies?.note(reply, to: digest)
            return reply
        }
        guard let known = replies?[digest] else { throw GuestFailure("has no process") }
        return known
    }

    private func result(in message: JSON) throws(GuestFailure) -> JSON {
        if let error = message["error"], error != .null {
            throw GuestFailure(
                death: "answered with an error: \(error["message"]?.string?.prefix(200) ?? "it has no message")")
        }
        guard message["id"] == .integer(turnCount), let result = message["result"] else {
            throw GuestFailure(brokeProtocol: "a message must be a call, or have the event's \"id\" and a \"result\"")
        }
        return result
    }
}
