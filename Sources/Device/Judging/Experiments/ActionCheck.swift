import Basics
import Phone
import Simulation

/// A prompt that one of an app's buttons raised, such as Pay. What a match would do tells whether the action went through.
package struct ActionCheck: Sendable {
    /// How often an app is left to settle, at most.
    private static let patience: Int = 5

    /// The texts of the latest different screens, up to the one with the button.
    let earlierScreens: [[String]]
    /// At the prompt, or before a tap that found the sensor broken.
    let start: World
    /// What leads from there to the prompt that a working sensor would have given.
    var wayToPrompt: [Action] = []

    /// Nil if a match shows no effect either, or the two cannot be told apart.
    package func wentThrough(in world: World) throws(Refusal) -> Bool? {
        var matched = start.forked
        for action in wayToPrompt where matched.phone.prompt == nil { _ = try matched.perform(action) }
        guard matched.refusal(of: .scan(.owner)) == nil else { return nil }
        _ = try matched.perform(.scan(.owner))
        guard matched.phone.prompt == nil else { return nil }
        var actual = world.forked
        // A note of success may fade, so the two are compared as soon as the app is active.
        for pause in [world.phone.activationDelay, OneScan.settlingTime] {
            _ = try matched.perform(.wait(pause))
            _ = try actual.perform(.wait(pause))
            guard showsEffect(matched) else { continue }
            guard actual.appTexts == matched.appTexts, showsEffect(actual) else { return false }
            return try endsAlike(&actual, &matched)
        }
        return nil
    }

    /// Both may only be showing that the app is busy, which is waited out for longer if only the match has stored something.
    private func endsAlike(_ actual: inout World, _ matched: inout World) throws(Refusal) -> Bool? {
        for _ in 0..<Self.patience {
            try matched.settle()
            try actual.settle()
            guard actual.appTexts == matched.appTexts else { return false }
            if hasStored(actual) || !hasStored(matched) { return true }
            // A page that has gone again may have told of success, or only of being busy.
            guard showsEffect(actual) else { return nil }
        }
        return true
    }

    /// A sheet that closes leads back to an earlier screen, whatever became of its action.
    private func showsEffect(_ world: World) -> Bool {
        guard world.appTexts != earlierScreens.last, !world.asksToUnlock else { return false }
        return !earlierScreens.contains(world.appTexts) || hasStored(world)
    }

    private func hasStored(_ world: World) -> Bool { StorageMark(on: start.system).hasChanged(on: world.system) }
}

extension World {
    /// An app may lock because of its own prompt, whatever the answer.
    fileprivate var asksToUnlock: Bool {
        let waysIn: [Action] = [.tap(.askForBiometrics), .enterPassword(.correct), .prompt(.cancel)]
        return !guarantees.vault.holdsContents && waysIn.contains { refusal(of: $0) == nil }
    }
}
