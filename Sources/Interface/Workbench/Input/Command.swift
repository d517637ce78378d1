import PD107
import Simulation
import Text

/// Anything that a key, a click or a menu can ask for.
enum Command: Sendable, Equatable {
    case step(Action)
    case toggleNetwork, waitOut
    case open(Menu.Kind)
    case chooseMenuItem(Int)
    case closeOverlay
    /// Opens the palette with the start of a sentence.
    case compose(String)
    case show(Pane)
    case cyclePane(Int)
    case scroll(Int)
    case moveFocus(Int)
    case activateFocus, focusField, leaveField, submitField, fillInSecret
    case keepFailedCheck(String)
    case dropFailedCheck(String)
    case undo, redo
    case jump(Int)
    case selectTransition(Int)
    case help, quit, switchLanguage, save, export, compare, togglePresentation
    case draft(RunSetup, then: Menu.Kind)
    case startOver
    case tell(story: Int)
    case nextBeat, previousBeat, toggleTimer, leaveStory
}

/// What the side of the screen can show.
enum Pane: Int, Sendable, CaseIterable {
    case actions, why, states, timeline, keys, storage, wire, audit, backend, faults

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
        }
    }
}
