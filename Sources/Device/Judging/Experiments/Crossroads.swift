import AppInterface
import Simulation

/// Keeps the moments of a run at which an experiment can try another answer on a copy: a prompt, or a guess at the PIN.
package struct Crossroads: Sendable {
    private static let screenLimit: Int = 20

    /// The open prompt came by itself or from the button for it, and would open a closed vault.
    package private(set) var isAtUnlockPrompt: Bool = false
    /// The latest, of an app that is known only from outside.
    package private(set) var actionCheck: ActionCheck?
    /// At any step so far.
    package private(set) var pinWasGuessed: Bool = false
    /// From then on an app may be pausing, and rightly turn the right one down.
    private(set) var pinWasMissed: Bool = false
    private var guesses: PINGuesses = PINGuesses()
    private var screens: [[String]] = []
    private var wasAtPrompt: Bool = false
    /// Only moments have passed since a tap in the open app, so a prompt that comes now is that tap's.
    private var followsTapInOpenApp: Bool = false

    mutating func prepare(for action: Action, in world: World) {
        wasAtPrompt = world.phone.prompt != nil
        if action.isWrongPIN { pinWasMissed = true }
        if action.isWrongPIN, world.holder == .stranger, world.refusal(of: action) == nil {
            guesses.add(guessIn: world)
        }
        guard world.host.program.contents == .secret else { return }
        let appIsOpen = !wasAtPrompt && world.guarantees.vault.holdsContents
        switch action {
        case .tap: followsTapInOpenApp = appIsOpen
        // After a longer wait, a prompt may be the auto-lock's.
        case .wait(let span): followsTapInOpenApp = followsTapInOpenApp && appIsOpen && span <= OneScan.settlingTime
        default: followsTapInOpenApp = false
        }
        guard case .tap = action else { return }
        let texts = world.guarantees.vault.texts
        screens = screens.filter { $0 != texts }.suffix(Self.screenLimit - 1) + [texts]
        guard appIsOpen, world.phone.sensor.isBroken, world.refusal(of: action) == nil else { return }
        // No prompt may come, and an app may then go on without one.
        let way: [Action] = [.fault(.repairSensor), action, .momentsPause]
        actionCheck = ActionCheck(earlierScreens: screens, start: world.forked, wayToPrompt: way)
    }

    /// `world` is as the action left it. Returns the cause of a break that it has brought about.
    mutating func read(_ log: CallLog, of action: Action, in world: World) throws(Refusal)
        -> FindingID?
    {
        if world.phone.prompt == nil {
            isAtUnlockPrompt = false
        } else if !wasAtPrompt {
            notePrompt(raisedBy: action, log: log, in: world)
        }
        let facts = log.facts
        let ownersProofs: [Fact] = [.vaultOpened(by: .password), .vaultOpened(by: .scan(.owner))]
        // An app rightly forgets the misses once the owner has been in.
        if facts.contains(where: ownersProofs.contains) { guesses = PINGuesses() }
        guard !pinWasGuessed, facts.contains(.vaultOpened(by: .pin)) else { return nil }
        pinWasGuessed = try guesses.wereTooMany(before: world.backend.time)
        return if pinWasGuessed { .pin } else { nil }
    }

    private mutating func notePrompt(raisedBy action: Action, log: CallLog, in world: World) {
        let wasAskedFor = log.containsEvent { if case .user = $0 { true } else { false } }
        let isForUnlocking = !wasAskedFor || action == .tap(.askForBiometrics)
        isAtUnlockPrompt = isForUnlocking && world.guarantees.vault.isClosed
        let isOfAction =
            switch action {
            case .tap: !isForUnlocking
            case .wait: followsTapInOpenApp
            default: false
            }
        guard isOfAction, world.host.program.contents == .secret else { return }
        actionCheck = ActionCheck(earlierScreens: screens, start: world.forked)
    }
}
