import Diagram
import Judging
import Text

/// What the side of the screen can show.
enum Pane: Int, Sendable, CaseIterable {
    case actions, why, states, timeline, keys, storage, wire, audit, backend, faults
    case calls

    var key: Character { if self == .calls { "i" } else { Character(String(rawValue)) } }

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
        case .calls where !world.reportsCalls:
            Phrase(
                "This view is for a guest. Start one with --app.",
                "Cette vue est pour une app invitée. Lancez-en une avec --app.")
        default: nil
        }
    }

    var title: Phrase {
        switch self {
        case .actions: Phrase("Actions", "Actions")
        case .why: Phrase("Why", "Pourquoi")
        case .states: Phrase("States", "États")
        case .timeline: Phrase("Timeline", "Historique")
        case .keys: Phrase("Keys", "Clés")
        case .storage: Phrase("Storage", "Stockage")
        case .wire: Phrase("Wire", "Réseau")
        case .audit: Phrase("Audit", "Audit")
        case .backend: Phrase("Backend", "Serveur")
        case .faults: Phrase("Faults", "Pannes")
        case .calls: Phrase("Calls", "Appels")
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
