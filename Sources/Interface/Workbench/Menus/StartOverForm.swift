import PD107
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
                label: (isOn ? "(•) " : "( ) ") + stage.say(label), command: .draft(drafting(change), then: .startOver))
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
        let changes = draft.settings.differences(from: draft.profile.settings).count
        let changesDetail = changes == 0 ? "" : stage.say(.menu(.changedSettings(count: changes)))

        var items = [Menu.Item(label: stage.say(.menu(.startOver)), command: .startOver)]
        let isGuest = draft.guest != nil
        let models = PhoneModel.allCases.filter { !isGuest || Action.setUp(.device($0)).misfitForGuests == nil }
        items += models.map { radio($0.label, isOn: draft.model == $0, .device($0)) }
        items += (isGuest ? [] : Profile.allCases).map {
            radio(.menu(.profile(name: $0.label)), isOn: draft.profile == $0, .profile($0))
        }
        items.append(checkbox(.realPrompts, isOn: draft.promptsAllowRetries, retries))
        if !isGuest {
            items.append(checkbox(.twoFactor, isOn: draft.hasTwoFactor, twoFactor))
            items.append(
                Menu.Item(
                    label: stage.say(.menu(.changeSettings)), detail: changesDetail,
                    command: .open(.settings(for: .nextRun))))
        }
        items.append(checkbox(.theftProtection, isOn: draft.hasTheftProtection, theftProtection))
        items.append(checkbox(.missingItems, isOn: draft.invalidatedItemsReadAsMissing, missingItems))
        return items
    }

    private func drafting(_ change: SetupChange) -> RunSetup {
        var setup = draft
        setup.apply(change)
        return setup
    }
}
