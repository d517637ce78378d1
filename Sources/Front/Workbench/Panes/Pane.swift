import Diagram
import Judging
import Text

/// What the side of the screen can show.
enum Pane: Int, Sendable, CaseIterable {
    case actions, why, states, timeline, keys, storage, wire, audit, backend, faults
    case calls

    var key: Character { self == .calls ? "i" : Character(String(rawValue)) }

    /// Those that the run has something for, in the order of their tabs.
    static func all(in world: JudgedWorld) -> [Pane] {
        let tabs: [Pane] = [
            .actions, .why, .states, .calls, .timeline, .keys, .storage, .wire, .audit, .backend, .faults,
        ]
        return tabs.filter { $0.obstacle(in: world) == nil }
    }

    func obstacle(in world: JudgedWorld) -> Phrase? {
        switch self {
        case .states where !(world.design is any Charted): .refusal(.builtInOnly)
        case .keys where !world.design.isSeenFromInside, .audit where !world.design.isSeenFromInside:
            .refusal(.builtInOnly)
        case .calls where !world.reportsCalls: .guest(.onlyForGuests)
        default: nil
        }
    }

    var title: Phrase {
        switch self {
        case .actions: .frame(.actionsPane)
        case .why: .frame(.whyPane)
        case .states: .frame(.statesPane)
        case .timeline: .frame(.timelinePane)
        case .keys: .frame(.keysPane)
        case .storage: .frame(.storagePane)
        case .wire: .frame(.wirePane)
        case .audit: .frame(.auditPane)
        case .backend: .frame(.backendPane)
        case .faults: .frame(.faultsPane)
        case .calls: .guest(.callsPane)
        }
    }
}

/// What the panes read of the rest of the workbench.
struct PaneContext {
    let stage: Stage
    let layout: WindowLayout
    let isTellingStory: Bool
    /// A field on the phone takes the letter keys.
    let isTyping: Bool

    func area(of pane: Pane) -> Rect { layout.side(showing: pane, belowCaption: isTellingStory) }
}
