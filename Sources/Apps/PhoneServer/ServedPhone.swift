import AppInterface
import Basics
import Guest
import GuestWire
import OutsideCalls
import Phone
import Sentences
import Simulation
import Wire

/// One phone, whose app and whose tester are both the client.
struct ServedPhone {
    private static let limits: GuestLimits = GuestLimits()
    private static let fresh: Session = {
        var setup = WorldSetup()
        setup.invalidatedItemsReadAsMissing = true
        var session = Session(defaultGroup: "SIMULATED.app", sharedGroups: nil, presence: .asStepsLeaveIt, setup: setup)
        session.calls = []
        return session
    }()

    private var session: Session = Self.fresh
    private var history: History = History()
    private var wasRunning: Bool = true
    /// Those that came due while the app was suspended.
    private var overdueTimers: [String] = []

    mutating func perform(_ request: PhoneRequest, from site: CallSite?, via caller: String?) throws(RequestError)
        -> JSON
    {
        defer { history.add(calls: exchange(&session.calls, with: []) ?? [], via: caller) }
        switch request {
        case .reset: self = ServedPhone()
        case .state: break
        case .history: return history.json
        case .finish: try refusing { phone throws(InputError) in try phone.session.finishStep() }
        case .apply(let text, let pausing):
            try refusing { phone throws(InputError) in try phone.take(PhoneSentence(text), pausing: pausing) }
            history.add(step: text)
        case .wait(let span, let pausing):
            try refusing { phone throws(InputError) in try phone.take(PhoneSentence(.wait(span)), pausing: pausing) }
            history.add(wait: span)
        case .measure(let text):
            return try refusing { phone throws(InputError) in try phone.measure(PhoneSentence(text)) }
        case .answerPromptsWith(let text):
            try refusing { phone throws(InputError) in
                phone.session.promptAnswer = try PhoneSentence(text).asAnswerToPrompts()
            }
        case .answerPrompt: return answerPrompt()
        case .readFile(let name):
            return JSON(["bytes": JSON.base64(session.makeCalls { $0.readFile(name) })])
        case .writeFile(let name, let bytes): return try write(bytes, to: name)
        case .removeFile(let name):
            session.makeCalls { $0.removeFile(name) }
            return .object([])
        case .guest(let call): return try answer(call, from: site)
        }
        return state
    }

    /// In the order of the guest protocol. Each is a notification without its frame.
    mutating func takeEvents() -> [JSON] {
        var events = session.takeAnswers().map {
            event("answered", JSON(["pending": $0.pending, "result": $0.answer.json]))
        }
        overdueTimers += session.takeFiredTimers()
        for change in session.whereabouts.takeEvents() {
            if change == .becameActive { events += takeOverdueTimers() }
            var params = JSON.object([])
            if change == .launched { params = JSON(["inBackground": !session.world.appIsInFront]) }
            events.append(event(change.rawValue, params))
        }
        let isRunning = session.whereabouts.lifecycle != nil
        if wasRunning, !isRunning {
            overdueTimers = []
            events.append(event("ended", .object([])))
        }
        wasRunning = isRunning
        if !session.whereabouts.isSuspended(at: session.elapsed) { events += takeOverdueTimers() }
        return events
    }

    private mutating func takeOverdueTimers() -> [JSON] {
        exchange(&overdueTimers, with: []).map { event("timer", JSON(["id": $0])) }
    }

    private func event(_ name: String, _ params: JSON) -> JSON {
        JSON(["method": name, "params": params.adding(JSON(["now": session.world.system.now.json]))])
    }

    // MARK: What the tester does

    private var state: JSON {
        let phone = session.world.phone
        let spanToTimer = phone.timers.nextDue.map { $0 - phone.clocks.monotonic }
        let quietSpan = [phone.nextDeed?.after, spanToTimer].compactMap(\.self).min()
        var runningSpan: Milliseconds? = 0
        if let lifecycle = session.whereabouts.lifecycle {
            runningSpan = lifecycle.spanToSuspension(at: session.elapsed)
        }
        return JSON([
            "now": session.world.system.now.json, "zoneHours": phone.clocks.timeZoneHours,
            "promptCount": session.world.system.promptCount,
            "promptIsOpen": phone.prompt != nil, "locked": phone.isLocked, "unfinished": session.stepIsUnfinished,
            "quietFor": quietSpan?.json ?? JSON.null, "runsFor": runningSpan?.json ?? JSON.null,
        ])
    }

    private mutating func take(_ sentence: PhoneSentence, pausing: Bool) throws(InputError) {
        var attempt = session
        try attempt.finishStep()
        if pausing { try attempt.applyUntilAppHasLeft(sentence) } else { try attempt.apply(sentence) }
        session = attempt
    }

    private func measure(_ sentence: PhoneSentence) throws(InputError) -> JSON {
        var after = session
        try after.finishStep()
        try after.apply(sentence)
        let span: JSON = if sentence.isWait { .integer(after.elapsed - session.elapsed) } else { .null }
        let movesClock = after.world.phone.clocks.wall != session.world.phone.clocks.wall
        let zoneHours = after.world.phone.clocks.timeZoneHours
        return JSON(["milliseconds": span, "movesClock": movesClock, "zoneHours": zoneHours])
    }

    private mutating func answerPrompt() -> JSON {
        guard session.world.phone.prompt != nil, !session.stepIsUnfinished else { return state }
        let obstacle = session.answerPrompts()?.description
        if let obstacle {
            history.add(step: "the prompt is canceled, since " + obstacle)
        } else if let answer = session.promptAnswer {
            history.add(step: answer.text)
        }
        return state.adding(JSON(["canceledBecause": obstacle]))
    }

    private mutating func refusing<Value>(_ work: (inout ServedPhone) throws(InputError) -> Value) throws(RequestError)
        -> Value
    {
        do { return try work(&self) } catch { throw RequestError(refused: error.description) }
    }

    // MARK: What the app does

    private mutating func answer(_ call: GuestCall, from site: CallSite?) throws(RequestError) -> JSON {
        if case .setTimer(let id, _) = call {
            try requireRoom(forTimer: id)
            overdueTimers.removeAll { $0 == id }
        }
        guard case .guarded(let guarded) = call else { return session.makeCalls(from: site) { $0.answer(call) } }
        switch guarded {
        case .keychain(.add), .keychain(.update): return try store(guarded, from: site)
        default: return session.begin(guarded, from: site).json
        }
    }

    private func requireRoom(forTimer id: String) throws(RequestError) {
        let timers = session.world.phone.timers
        guard timers.countOfApp < Self.limits.timers || timers.isSet(id) else {
            throw RequestError(refused: "\(Self.limits.timers) timers are waiting already. Use the id of one again.")
        }
    }

    private mutating func store(_ call: GuardedCall, from site: CallSite?) throws(RequestError) -> JSON {
        var attempt = session
        let progress = attempt.begin(call, from: site)
        let usage = attempt.world.system.keychainUsage
        guard usage.items <= Self.limits.keychainItems, usage.bytes <= Self.limits.keychainBytes else {
            throw RequestError(
                refused:
                    "The keychain is full. It holds \(Self.limits.keychainBytes) bytes in \(Self.limits.keychainItems) items."
            )
        }
        session = attempt
        return progress.json
    }

    private mutating func write(_ bytes: Bytes, to name: String) throws(RequestError) -> JSON {
        var files = session.world.phone.files
        files[name] = bytes
        let size = files.reduce(0) { $0 + $1.key.utf8.count + $1.value.count }
        guard files.count <= Self.limits.containerEntries, size <= Self.limits.containerBytes else {
            throw RequestError(
                refused:
                    "The app's container is full. It holds \(Self.limits.containerBytes) bytes in \(Self.limits.containerEntries) files."
            )
        }
        session.makeCalls { $0.writeFile(name, bytes) }
        return .object([])
    }
}
