import Basics
import Simulation
import Text
import Wire

/// The phone's last steps and calls, for a test that has failed. It holds no stored bytes.
struct History {
    private enum Entry {
        case step(String)
        case wait(Milliseconds)
        /// With the client's own name for what made it.
        case call(CallSummary, via: String?)
    }

    private static let length: Int = 40

    private var entries: [Entry] = []

    mutating func add(step sentence: String) { add(.step(sentence)) }

    /// A client lets time pass in pieces, from one of its timers to the next.
    mutating func add(wait span: Milliseconds) {
        guard case .wait(let earlier)? = entries.last else { return add(.wait(span)) }
        entries[entries.count - 1] = .wait(earlier + span)
    }

    mutating func add(calls: [CallSummary], via caller: String?) {
        for call in calls { add(.call(call, via: caller?.printable.clipped(to: 200))) }
    }

    private mutating func add(_ entry: Entry) {
        entries.append(entry)
        if entries.count > Self.length { entries.removeFirst() }
    }

    var json: JSON { JSON.list(entries.map(Self.json)) }

    private static func json(of entry: Entry) -> JSON {
        switch entry {
        case .step(let sentence): JSON(["step": sentence])
        case .wait(let span): JSON(["step": Action.wait(span).sentence.description])
        case .call(let call, let caller):
            JSON([
                "call": call.name, "arguments": call.arguments, "answer": call.answer, "why": call.why?.english,
                "via": caller, "at": call.site?.text,
            ])
        }
    }
}
