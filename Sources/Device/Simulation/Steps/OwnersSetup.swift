import AppInterface
import Basics

/// Chooses what the owner does next to set up an app that they do not know, until nothing is left to do.
private struct OwnersSetup {
    /// One thing that was done, and where.
    private struct Deed: Equatable {
        let action: Action
        let page: String
        let texts: [String]
    }

    /// An app that asks for the same thing more often than this is going in circles.
    private static let patience: Int = 4

    private var deeds: [Deed] = []
    private var enablings: [(label: String?, id: String?, storedBefore: StorageMark)] = []

    mutating func next(for owner: some Performer) -> Action? {
        let world = owner.simulation
        guard let action = choice(for: owner) else { return nil }
        deeds.append(Deed(action: action, page: world.appView?.page ?? "", texts: world.appTexts))
        if action == .tap(.turnOn) {
            enablings.append((world.label(of: .enable), world.appView?.enablingID, StorageMark(on: world.system)))
        }

        return action
    }

    private func choice(for owner: some Performer) -> Action? {
        let world = owner.simulation
        if owner.isAtPrompt {
            let answers: [Action] = [.scan(.owner), .prompt(.enterPasscode)]
            return answers.first { owner.can($0) && count(of: $0) < Self.patience }
        }
        let entries: [Action] = [
            .enterPassword(.correct), .enterCode(isCorrect: true), .enterSecret, .enterPIN(isCorrect: true),
        ]
        if let entry = entries.first(where: { owner.can($0) && isStillAsked($0, by: owner) }) { return entry }
        if owner.can(.tap(.turnOn)), leadsOn(in: world) { return .tap(.turnOn) }
        guard !owner.isInVault else { return nil }
        let waysIn: [Action] = [.tap(.choosePassword), .tap(.askForBiometrics)]
        return waysIn.first { owner.can($0) && count(of: $0) == 0 }
    }

    private func count(of action: Action) -> Int { deeds.count { $0.action == action } }

    /// A field may stay on its page once it is filled in. A PIN may be asked for twice on pages that look alike.
    private func isStillAsked(_ entry: Action, by owner: some Performer) -> Bool {
        let world = owner.simulation
        let here = deeds.filter { $0.action == entry && $0.page == world.appView?.page }
        if entry == .enterSecret { return here.isEmpty || (here.count == 1 && !owner.isInVault) }
        guard here.count < Self.patience else { return false }
        let repeats = deeds.reversed().prefix { $0.action == entry && $0.texts == world.appTexts }.count
        return if entry == .enterPIN(isCorrect: true) { repeats < 2 } else { repeats == 0 }
    }

    /// A switch that keeps its role and changes its label has been turned on, and another tap would undo that.
    private func leadsOn(in world: World) -> Bool {
        guard let last = enablings.last else { return true }
        guard !enablings.contains(where: { $0.label == world.label(of: .enable) }) else { return false }
        let isOtherButton = !enablings.contains { $0.id == world.appView?.enablingID }
        return isOtherButton || !last.storedBefore.hasChanged(on: world.system)
    }
}

extension Performer {
    /// Fills in each field that has a role, taps each `enable` once, and answers each prompt. False if the contents never showed.
    @discardableResult
    package mutating func setUpAsOwner() throws(Refusal) -> Bool {
        var setup = OwnersSetup()
        var sawContents = isInVault
        // Pages without end would otherwise never let the owner go.
        for _ in 0..<40 {
            try letAppSettle()
            if isInVault { sawContents = true }
            guard let action = setup.next(for: self) else { break }
            try take(action)
            if isInVault { sawContents = true }
        }
        return sawContents
    }
}
