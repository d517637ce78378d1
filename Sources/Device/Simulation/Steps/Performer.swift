import Basics

/// Takes actions on a world, and may judge or note each one.
package protocol Performer {
    var simulation: World { get }

    mutating func take(_ action: Action) throws(Refusal)
}

/// What a person does to get somewhere in any app, by the roles of its buttons and fields.
extension Performer {
    /// An app that asks more often than this is going in circles.
    private static var patience: Int { 6 }

    /// The contents are on screen, with no prompt above them.
    package var isInVault: Bool {
        simulation.appIsInFront && simulation.guarantees.vault.holdsContents && !isAtPrompt
    }

    package var isAtPrompt: Bool { simulation.phone.prompt != nil }

    package func can(_ action: Action) -> Bool { simulation.refusal(of: action) == nil }

    /// False if the action is not possible now.
    @discardableResult
    package mutating func attempt(_ action: Action) throws(Refusal) -> Bool {
        guard can(action) else { return false }
        try take(action)
        return true
    }

    /// Opens the app, and asks for biometric unlock unless it prompts by itself.
    package mutating func reachPrompt() throws(Refusal) {
        if !simulation.appIsInFront { try take(.app(.open)) }
        try letAppSettle()
        if !isInVault, !isAtPrompt, try attempt(.tap(.askForBiometrics)) { try letAppSettle() }
    }

    /// The app's PIN serves where it has no password. False if no way leads to a field for either.
    @discardableResult
    package mutating func usePassword() throws(Refusal) -> Bool {
        for _ in 0..<Self.patience {
            try letAppSettle()
            if isInVault { return true }
            if try attempt(.enterPassword(.correct)) {
                try attempt(.enterCode(isCorrect: true))
                try letAppSettle()
                // An app may want a new PIN then, and the same once more.
                for _ in 0..<2 where !isInVault { try usePIN() }
                return true
            }
            guard try leaveForPassword() else { break }
        }
        return try usePIN()
    }

    /// The keypad lies behind the prompt, or else behind its fallback button.
    package mutating func leaveForPIN() throws(Refusal) {
        guard try attempt(.prompt(.cancel)) else { return }
        try letAppSettle()
        guard !can(.enterPIN(isCorrect: true)), !can(.tap(.choosePIN)) else { return }
        try reachPrompt()
        if isAtPrompt { try leaveForPassword() }
        try letAppSettle()
    }

    /// False if the app shows no keypad.
    @discardableResult
    package mutating func usePIN() throws(Refusal) -> Bool {
        guard !isAtPrompt, try attempt(.enterPIN(isCorrect: true)) else { return false }
        try letAppSettle()
        return true
    }

    /// A guest may put off its prompt or its contents with a short timer, and no person acts before that has fired.
    package var pauseForTimer: Action? {
        guard simulation.appIsInFront, !isAtPrompt, simulation.host.program.contents == .secret else { return nil }
        let phone = simulation.phone
        return if phone.timers.appHasOne(dueBy: phone.clocks.monotonic + Action.moment) { .momentsPause } else { nil }
    }

    /// A prompt may stay on screen for a moment after its answer.
    package mutating func letAppSettle() throws(Refusal) {
        if simulation.system.awaitsActivation, !isAtPrompt { try take(.wait(simulation.phone.activationDelay)) }
        if let pauseForTimer { try take(pauseForTimer) }
    }

    /// A prompt's fallback button leads to the app's password only if it is there, and does not lead to the keypad.
    @discardableResult
    package mutating func leaveForPassword() throws(Refusal) -> Bool {
        guard let prompt = simulation.phone.prompt else { return try attempt(.tap(.choosePassword)) }
        if !prompt.kind.takesPasscode, try attempt(.tap(.choosePassword)) { return true }
        return try attempt(.prompt(.cancel))
    }

    /// A scan if it is allowed, and else the PIN or the password.
    @discardableResult
    package mutating func getIn() throws(Refusal) -> Bool {
        try reachPrompt()
        // An app may ask twice, once for itself and once for its item.
        let ownerIsEnrolled = simulation.phone.sensor.enrolled.contains(.owner)
        for _ in 0..<(ownerIsEnrolled ? 3 : 0) where isAtPrompt { try attempt(.scan(.owner)) }
        try letAppSettle()
        return try usePINOrPassword()
    }

    /// The way to the password may be "Forgot PIN?", so a keypad comes first.
    @discardableResult
    package mutating func usePINOrPassword() throws(Refusal) -> Bool {
        if simulation.fallback.hasPIN { try leaveForPIN() }
        guard !isInVault, try usePIN() else { return try usePassword() }
        if simulation.fallback.hasPassword, !isInVault { try usePassword() }
        return true
    }
}

extension Action {
    fileprivate static let moment: Milliseconds = .seconds(1)

    package static let momentsPause: Action = .wait(moment)
}
