import Basics
import Cryptography
import Phone
import Text

/// How to get a guest's process back: the world just before its launch, and every action since.
struct Replay: Sendable {
    struct Turn: Sendable {
        let action: Action
        let holder: Person
        let language: Language
    }

    /// A world cannot hold another directly.
    private final class Origin: Sendable {
        let world: World

        init(_ world: World) { self.world = world }
    }

    private let origin: Origin
    private var turns: [(turn: Turn, impression: Int)] = []

    init(from world: World) { origin = Origin(world) }

    /// Of the view, the calls and their answers. Stored bytes are left out, so an app may draw random keys of its own.
    static func impression(of log: CallLog, in world: World) -> Int {
        let calls = CallSummary.all(in: log).map(\.line)
        let digest = HashFunction.sha256.hash(Bytes(utf8: (calls + world.appTexts).joined(separator: "\n")))
        return digest.prefix(7).reduce(0) { $0 << 8 | Int($1) }
    }

    mutating func add(_ turn: Turn, leaving impression: Int) { turns.append((turn, impression)) }

    func run() throws(Refusal) -> World {
        var world = origin.world
        for (turn, impression) in turns {
            world.holder = turn.holder
            world.system.language = turn.language
            let log: CallLog
            do { log = try world.act(turn.action, mayStartProcess: true) } catch {
                throw Refusal(appFailure: .refusal(.replayWasRefused(reason: error.reason)))
            }
            guard Self.impression(of: log, in: world) == impression else {
                throw Refusal(appFailure: .refusal(.guestReplaysDifferently))
            }
        }
        return world
    }
}
