import AppInterface
import Text
import Wire

/// Turns the phone's events into those of the guest protocol, in the order that iOS has them.
struct RunningGuest: App {
    let program: GuestProgram
    /// Nil until the first event.
    private var conversation: Conversation?
    private var turnsInARow: Int = 0
    private var lifecycle: AppLifecycle
    private var latest: GuestView = GuestView()
    private var isBehindPrompt: Bool = false
    /// Those that came due while it was not in front.
    private var overdueTimers: [String] = []

    init(program: GuestProgram, on system: some System) {
        self.program = program
        lifecycle = AppLifecycle(phase: .background, at: system.now.monotonic, hasProtectedData: !system.phoneIsLocked)
    }

    var hasLiveProcess: Bool { conversation?.hasLiveProcess == true }

    mutating func letGoOfProcess() { conversation?.process = nil }

    func killProcess() { if hasLiveProcess { conversation?.process?.kill() } }

    func view(_ words: Wording) -> View { latest.view }

    func obstacle(to input: UserInput, _ words: Wording) -> Phrase? {
        if isBehindPrompt { return .refusal(.promptIsOpen) }
        if latest.view.offers(input) { return nil }
        return switch input {
        case .tapped(let button) where ButtonID.roles.contains(button): .refusal(.noSuchRole(name: button.name))
        case .entered(.password, _): .refusal(.noSuchRole(name: "password"))
        case .entered(.secret, _): .refusal(.noSuchRole(name: "secret"))
        default: .refusal(.notOnScreen)
        }
    }

    mutating func handle(_ event: AppEvent, _ system: inout some System) {
        do {
            if conversation == nil { try launch(&system) }
            try translate(event, &system)
            try followPrompt(&system)
        } catch {
            let process = conversation?.process
            let output = (conversation?.takeOutput() ?? []) + (process?.takeOutput() ?? [])
            let errors = process?.lastErrors ?? []
            var lines = ["The guest \(error.cause)."]
            if !errors.isEmpty {
                lines += ["The end of its stderr:"] + errors.map(AppOutput.clipped)
            } else if !output.isEmpty {
                lines += ["Its last output:"] + output.suffix(6).map(AppOutput.clipped)
            }
            system.fail(lines.map(\.printable).joined(separator: "\n"), isDeath: error.isDeath)
            process?.kill()
        }
        isBehindPrompt = system.awaitsPrompt
    }

    private mutating func launch(_ system: inout some System) throws(GuestFailure) {
        conversation = try Conversation(with: program, on: system)
        let params = JSON([
            "protocol": 1, "language": system.language.rawValue, "protectedData": !system.phoneIsLocked,
            "inBackground": !system.callerIsInFront,
        ])
        try turn(LifeEvent.launched.rawValue, params, &system)
    }

    private mutating func translate(_ event: AppEvent, _ system: inout some System) throws(GuestFailure) {
        switch event {
        case .timerFired, .answered: break
        default: turnsInARow = 0
        }
        switch event {
        case .linkOpened(let link): try hand(link, &system)
        case .cameToFront(let link):
            if lifecycle.phase == .background { try enter(.inactive, &system) }
            if let link { try hand(link, &system) }
            while !overdueTimers.isEmpty { try turn("timer", JSON(["id": overdueTimers.removeFirst()]), &system) }
            try enter(.active, &system)
        case .enteredSwitcher: if lifecycle.phase == .active { try enter(.inactive, &system) }
        case .leftFront: try enter(.background, &system)
        case .phoneLocked: try tell(lifecycle.phoneWasLocked(at: system.now.monotonic), &system)
        case .timerFired(let id, _) where isRunning(on: system): try turn("timer", JSON(["id": id]), &system)
        case .timerFired(let id, _): overdueTimers.append(id)
        case .answered(let number, let answer):
            try turn("answered", JSON(["pending": number, "result": answer.json]), &system)
        case .user(.tapped(let button)): try turn("tapped", JSON(["id": latest.id(of: button)]), &system)
        case .user(.entered(let field, let text)):
            try turn("entered", JSON(["id": latest.id(of: field), "text": text]), &system)
        // iOS has no such events, or a guest makes no call that leads to them.
        case .launchedInBackground, .worldChanged, .networkReturned, .promptMissed,
            .user(.choseAccount):
            break
        }
    }

    private func isRunning(on system: some System) -> Bool {
        system.callerIsInFront || (latest.runsInBackground && !lifecycle.isSuspended(at: system.now.monotonic))
    }

    /// A guest that has shown no sign of taking links may not know the event.
    private mutating func hand(_ link: String, _ system: inout some System) throws(GuestFailure) {
        guard !system.links.isEmpty else { return }
        try turn("opened", JSON(["url": link]), &system)
    }

    /// As on iOS, an app in front is inactive for as long as its own prompt is open.
    private mutating func followPrompt(_ system: inout some System) throws(GuestFailure) {
        guard system.callerIsInFront else { return }
        if lifecycle.phase == .inactive, !system.awaitsPrompt, !system.awaitsActivation {
            try enter(.active, &system)
        }
        if lifecycle.phase == .active, system.awaitsPrompt { try enter(.inactive, &system) }
    }

    private mutating func enter(_ phase: AppLifecycle.Phase, _ system: inout some System) throws(GuestFailure) {
        try tell(lifecycle.move(to: phase, at: system.now.monotonic), &system)
    }

    /// A guest that does not run in the background may not know the events about protected data.
    private mutating func tell(_ events: [LifeEvent], _ system: inout some System) throws(GuestFailure) {
        for event in events where latest.runsInBackground || !event.isAboutProtectedData {
            try turn(event.rawValue, .object([]), &system)
        }
    }

    private mutating func turn(_ event: String, _ params: JSON, _ system: inout some System) throws(GuestFailure) {
        guard var conversation else { throw GuestFailure("has no process") }
        defer { self.conversation = conversation }
        turnsInARow += 1
        guard turnsInARow <= program.limits.turnsInARow else {
            throw GuestFailure("took over \(program.limits.turnsInARow) turns in one step, on its timers or prompts")
        }
        do throws(GuestFailure) {
            let time = JSON(["now": system.now.json, "zoneHours": system.zoneHours])
            let ending = try conversation.turn(event, params: params.adding(time)) {
                request throws(GuestFailure) in try respond(to: request, &system)
            }
            try show(ending.view, after: event)
            system.name(links: latest.links)
            if let files = ending.files { system.replaceFiles(with: files) }
        } catch {
            var failure = error
            failure.cause += ". That was at the event " + event
            throw failure
        }
        let output = conversation.takeOutput()
        if !output.isEmpty { system.remark(AppOutput(lines: output)) }
    }

    private mutating func show(_ json: JSON, after event: String) throws(GuestFailure) {
        let new: GuestView
        do { new = try GuestView(json, elementLimit: program.limits.viewElements) } catch {
            throw GuestFailure(brokeProtocol: error.cause)
        }
        if let reason = new.whyNotJudged { throw GuestFailure("cannot be judged: " + reason) }
        // The app switcher keeps the picture that it took as the app left.
        let isUnseen =
            lifecycle.phase == .background
            && (event == "timer" || LifeEvent(rawValue: event)?.isAboutProtectedData == true)
        if !isUnseen { latest = new }
    }

    private mutating func respond(to request: GuestRequest, _ system: inout some System) throws(GuestFailure)
        -> JSON
    {
        // A timer that is set again is no longer the one that came due.
        if case .setTimer(let id, _) = request.call { overdueTimers.removeAll { $0 == id } }
        let response = request.response(from: &system)
        let limits = program.limits
        let usage = system.keychainUsage
        guard usage.items <= limits.keychainItems, usage.bytes <= limits.keychainBytes else {
            throw GuestFailure(
                "filled its keychain, which holds \(limits.keychainBytes) bytes in \(limits.keychainItems) items"
            )
        }
        guard system.timerCount <= limits.timers else {
            throw GuestFailure("has over \(limits.timers) timers waiting. Use an id again to replace its timer")
        }
        return response
    }
}
