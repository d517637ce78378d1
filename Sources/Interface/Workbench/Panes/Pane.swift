import Text

/// What the side of the screen can show.
enum Pane: Int, Sendable, CaseIterable {
    case actions, why, states, timeline, keys, storage, wire, audit, backend, faults
    case calls

    var key: Character { self == .calls ? "i" : Character(String(rawValue)) }

    /// In the order of their tabs. Three look inside PD-107's app, and one at a guest's calls.
    static func all(forGuest isGuest: Bool) -> [Pane] {
        guard isGuest else { return allCases.filter { $0 != .calls } }
        return [.actions, .why, .calls, .timeline, .storage, .wire, .backend, .faults]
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
