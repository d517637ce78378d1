import AppInterface
import Basics
import PD107
import Phone
import Scenarios
import Simulation
import Text
import Vocabulary

extension Workbench {
    func items(of menu: Menu) -> [Menu.Item] {
        switch menu.kind {
        case .palette: return paletteItems(matching: menu.sentence)
        case .wait: return waitItems
        case .clock:
            let shifts: [Milliseconds] = [
                .seconds(-60), .seconds(-61), .hours(-1), .days(-1), .seconds(61), .hours(1), .days(1),
            ]
            return items(shifts.map(Action.setClock) + [.changeTimeZone(hours: -9), .changeTimeZone(hours: 9)])
                + [
                    composing(
                        "the clock is set back ", .menu(.otherShift))
                ]
        case .app:
            let entries: [Action] =
                [PasswordChoice.correct, .old, .wrong].map(Action.enterPassword) + [.enterCode(isCorrect: true)]
            let controls: [Action] = [AppControl.launchInBackground, .uninstall, .install, .update].map(Action.app)
            let taps: [Action] = [
                Tap.askForBiometrics, .choosePassword, .turnOn, .turnOff, .dismissError, .lockVault, .signOut,
            ].map(Action.tap)
            return items(
                Shortcut.allCases.map(Action.shortcut) + taps + entries + controls
                    + Profile.allCases.map(Action.update(to:)))
        case .phone:
            let people: [Action] = Person.allCases.map(Action.enroll) + Person.allCases.map(Action.unenroll)
            let misses: [Action] = [
                .enterWrongPasscode, .missInAnotherApp, .repeated(.missInAnotherApp, 5), .prompt(.interrupt),
                .prompt(.enterPasscode),
            ]
            return items(PhoneControl.allCases.map(Action.phone) + people + misses)
        case .backend: return items([.changePassword(to: nil)] + AccountControl.allCases.map(Action.account))
        case .faults:
            return items(
                [.prompt(.forgeSuccess), .prompt(.failOddly)] + Action.faults
                    + (1...3).map(Action.crash))
        case .keychain: return keychainItems
        case .stories:
            return stories.enumerated().map {
                Menu.Item(label: $1.title[language], detail: $1.name, command: .tell(story: $0))
            }
        case .failedCheck(let text):
            return [
                Menu.Item(
                    label: say(.menu(.keepFailure)),
                    detail: say(.menu(.runWillFail)), command: .keepFailedCheck(text)),
                Menu.Item(
                    label: say(.menu(.dropFailure)), command: .dropFailedCheck(text)),
            ]
        case .startOver: return startOverItems
        case .settings:
            return Setting.allCases.map {
                Menu.Item(label: $0.rawValue, detail: $0.value(in: draft.settings), command: .open(.values(of: $0)))
            }
                + [Menu.Item(label: say(.menu(.done)), command: .draft(draft, then: .startOver))]
        case .values(let setting):
            return setting.suggestions.map {
                Menu.Item(label: $0, command: .draft(drafting(.setting(setting, $0)), then: .settings))
            }
        }
    }

    private func items(_ actions: [Action]) -> [Menu.Item] {
        actions.map { Menu.Item(label: Step($0).label[language], command: .step($0)) }
    }

    private func composing(_ start: String, _ label: Phrase) -> Menu.Item {
        Menu.Item(label: label[language], command: .compose(start))
    }

    /// Both sides of each limit that is running, from where its clock stands now.
    private var waitItems: [Menu.Item] {
        let settings = world.settings
        let record = world.store
        let now = world.system.now
        func left(_ limit: Milliseconds?, since start: DeviceTime?) -> Milliseconds? {
            limit.map { limit in max(1, limit - (start.map { now.elapsed(since: $0, on: settings.clock) } ?? 0)) }
        }
        let limits: [(Setting, lastInside: Milliseconds?)] = [
            (.inactivityTimeout, left(settings.inactivityTimeout, since: record.lastActivity)),
            (.backgroundGrace, left(settings.backgroundGrace, since: world.app?.leftFrontAt).map { $0 - 1 }),
            (
                .retryBackoff,
                settings.retryBackoff.map { (world.app?.backoffLeft(at: now) ?? $0) - 1 }
            ),
            (.dormancy, left(settings.dormancy, since: record.lastActivity).map { $0 - 1 }),
            (.sessionLifetime, left(settings.sessionLifetime, since: record.lastPassword).map { $0 - 1 }),
        ]
        func item(_ span: Milliseconds, _ detail: String = "") -> Menu.Item {
            Menu.Item(label: Span.text(span, in: language), detail: detail, command: .step(.wait(span)))
        }
        let sides = limits.flatMap { setting, span -> [Menu.Item] in
            guard let span else { return [] }
            return [
                item(span, say(.menu(.within(limit: setting.rawValue)))),
                item(span + 1, say(.menu(.past(limit: setting.rawValue)))),
            ]
        }
        return sides
            + [Milliseconds.seconds(1), .seconds(30), .minutes(5), .minutes(31), .hours(8), .hours(49)].map { item($0) }
            + [composing(" pass", .menu(.otherDuration))]
    }

    private var keychainItems: [Menu.Item] {
        let controls: [AccessFlags] =
            AccessFlags.constraints.map(\.flag) + [
                [.biometryAny, .or, .devicePasscode], [.biometryCurrentSet, .and, .devicePasscode],
            ]
        let operations: [KeychainOperation] =
            KeychainOperation.Simple.allCases.map(KeychainOperation.simple)
            + [
                .readByScanning(.owner, withPasscode: false), .readByScanning(.stranger, withPasscode: false),
                .readByScanning(.owner, withPasscode: true), .updateByScanning(.owner),
            ]
        let stores =
            Accessibility.allCases.map { KeychainOperation.store($0, []) } + controls.map { .store(.whenUnlocked, $0) }
        return (stores + operations).map { operation in
            let action = Action.keychain(item: "token", operation)
            return Menu.Item(
                label: String(action.sentence.dropFirst("keychain item \"token\" is ".count)).startingWithCapital,
                command: .step(action))
        }
    }

    private var startOverItems: [Menu.Item] {
        func choice(_ label: Phrase, isOn: Bool, marks: (String, String) = ("(•) ", "( ) "), _ setup: RunSetup)
            -> Menu.Item
        {
            Menu.Item(label: (isOn ? marks.0 : marks.1) + label[language], command: .draft(setup, then: .startOver))
        }
        var retries = draft
        var twoFactor = draft
        retries.world.promptsAllowRetries.toggle()
        twoFactor.world.hasTwoFactor = !draft.hasTwoFactor && !world.backend.isRemote
        let changes = draft.settings.differences(from: draft.profile.settings).count
        let start = [
            Menu.Item(label: say(.menu(.startOver)), command: .startOver)
        ]
        let models = PhoneModel.allCases.map { choice($0.label, isOn: draft.model == $0, drafting(.device($0))) }
        let profiles = Profile.allCases.map {
            choice(.menu(.profile(name: $0.label)), isOn: draft.profile == $0, drafting(.profile($0)))
        }
        return start + models + profiles + [
            choice(
                .menu(.realPrompts),
                isOn: draft.promptsAllowRetries, marks: ("[x] ", "[ ] "), retries),
            choice(
                .menu(.twoFactor), isOn: draft.hasTwoFactor,
                marks: ("[x] ", "[ ] "), twoFactor),
            Menu.Item(
                label: say(.menu(.changeSettings)),
                detail: changes == 0 ? "" : say(.menu(.changedSettings(count: changes))),
                command: .open(.settings)),
        ]
    }

    private func drafting(_ change: SetupChange) -> RunSetup {
        var setup = draft
        setup.apply(change)
        return setup
    }

    /// The palette finds a step by its words in any language.
    private static let sentences: [(step: Step, text: String)] = StepList.pd107.definitions.compactMap { definition in
        guard let step = try? Step(definition.example) else { return nil }
        return (step, Language.allCases.map { step.label[$0] }.joined(separator: " ").lowercased())
    }

    private func paletteItems(matching filter: String) -> [Menu.Item] {
        let words = filter.lowercased().split(separator: " ")
        func matches(_ text: String) -> Bool { words.allSatisfy { text.contains($0) } }
        let steps = Self.sentences.filter { matches($0.text) }.map(\.step)
        let typed = (try? Step(reading: Sentence(filter))).map { [$0] } ?? []
        // What can happen now comes first.
        var possible = [Step]()
        var others = [Step]()
        for step in steps {
            if world.refusal(of: step.action) == nil { possible.append(step) } else { others.append(step) }
        }
        let listed = typed + (possible + others).filter { !typed.contains($0) }
        let commands = Binding.all.filter {
            [.run, .view].contains($0.group) && $0.keys[0].isPrintable && matches($0.label[language].lowercased())
        }
        return listed.map {
            Menu.Item(
                label: $0.description, detail: language == .english ? "" : $0.label[language], command: .step($0.action)
            )
        }
            + commands.map { Menu.Item(label: $0.label[language], detail: $0.keys[0].name, command: $0.command) }
            + Assertions.definitions.map(\.example).filter { !words.isEmpty && matches($0.lowercased()) }.map {
                Menu.Item(label: $0, detail: say(.menu(.check)), command: .compose($0))
            }
    }
}
