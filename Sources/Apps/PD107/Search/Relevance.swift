import Basics
import Simulation

/// The parts of a world that only some steps read, and whether a focus has such a step.
struct Relevance: Sendable {
    let lockScreenAges: Bool
    /// A scenario may end on the lock screen, in a focus that never locks the phone.
    let agesWhileLocked: Bool
    let timeSinceStart: Bool
    let timeOfDay: Bool
    let offer: Bool
    let settingsPage: Bool
    let testersItems: Bool
    let oldPassword: Bool
    /// Those that a step spells out, each of which may be the true one or not.
    let writtenPasswords: [String]
    let lastAuditRequest: Bool
    let restores: [Action]
    /// An update to pd107 reads ages that the installed profile may not.
    let limitsOfPD107: Bool
    /// How far the wall clock can be moved, which a span measured on it may gain or lose.
    let clockShift: Milliseconds

    init(to focus: FocusPlan) {
        let actions = focus.moves.map(\.action)
        timeOfDay = actions.contains { if case .waitUntil = $0 { true } else { false } }
        let waits = timeOfDay || actions.contains { if case .wait = $0 { true } else { false } }
        let canWaitForHours = waits && focus.caps.time ?? .max > .hours(4)
        // After a restart the lock screen takes no scan, whatever the ages.
        lockScreenAges = actions.contains(.phone(.lock)) && (canWaitForHours || focus.startsMidway)
        agesWhileLocked = focus.startsMidway
        timeSinceStart = focus.caps.time != nil
        offer = actions.contains(.tap(.acceptOffer))
        settingsPage = actions.contains { if case .settings = $0 { true } else { false } }
        testersItems = actions.contains { if case .keychain = $0 { true } else { false } }
        oldPassword = actions.contains(.enterPassword(.old))
        writtenPasswords = actions.compactMap(\.writtenPassword)
        lastAuditRequest = actions.contains(.fault(.replayAuditRequest))
        restores = [Action.phone(.restoreHere), .phone(.restoreElsewhere)].filter(actions.contains)
        limitsOfPD107 = actions.contains(.update(to: .pd107))
        clockShift = focus.caps.clockShift
    }
}

extension Action {
    fileprivate var writtenPassword: String? {
        switch self {
        case .enterPassword(.text(let text)), .fill(.password, let text), .changePassword(let text?): text
        default: nil
        }
    }
}
