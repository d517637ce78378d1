import Judging
import Phone
import Simulation
import Text

/// The menu in which the next run's phone and profile are chosen.
struct StartOverForm: Sendable {
    /// What the next start over will use.
    var draft: RunSetup

    func choices(on stage: Stage) -> [Menu.Item] {
        func radio(_ label: Phrase, isOn: Bool, _ change: SetupChange) -> Menu.Item {
            Menu.Item(
                label: (isOn ? "(•) " : "( ) ") + stage.say(label),
                command: .draft(draft.applying([change]), then: .startOver))
        }
        func checkbox(_ label: MenuText, isOn: Bool, _ toggled: RunSetup) -> Menu.Item {
            Menu.Item(
                label: (isOn ? "[x] " : "[ ] ") + stage.say(.menu(label)), command: .draft(toggled, then: .startOver))
        }
        var retries = draft
        retries.world.promptsAllowRetries.toggle()
        var missingItems = draft
        missingItems.world.invalidatedItemsReadAsMissing.toggle()
        var theftProtection = draft
        theftProtection.world.hasTheftProtection = !draft.hasTheftProtection && draft.model.traits.offersTheftProtection
        // A real server's account cannot be given a second factor from here.
        var twoFactor = draft
        twoFactor.world.hasTwoFactor = !draft.hasTwoFactor && !stage.world.backend.isRemote

        var items = [Menu.Item(label: stage.say(.menu(.startOver)), command: .startOver)]
        let design = draft.design
        let models = PhoneModel.allCases.filter { design.misfit(of: .setUp(.device($0))) == nil }
        items += models.map { radio($0.label, isOn: draft.model == $0, .device($0)) }
        if let chosen = design.settings?.profile {
            items += stage.terms.profiles.map {
                radio(.menu(.profile(name: $0.label)), isOn: chosen == $0, .profile(name: $0.name))
            }
        }
        items.append(checkbox(.realPrompts, isOn: draft.promptsAllowRetries, retries))
        if design.misfit(of: .setUp(.twoFactor)) == nil {
            items.append(checkbox(.twoFactor, isOn: draft.hasTwoFactor, twoFactor))
        }
        if let changes = design.settings?.changed.count {
            var item = Menu.Item(label: stage.say(.menu(.changeSettings)), command: .open(.settings(for: .nextRun)))
            if changes > 0 { item.detail = stage.say(.menu(.changedSettings(count: changes))) }
            items.append(item)
        }
        items.append(checkbox(.theftProtection, isOn: draft.hasTheftProtection, theftProtection))
        items.append(checkbox(.missingItems, isOn: draft.invalidatedItemsReadAsMissing, missingItems))
        return items
    }
}
