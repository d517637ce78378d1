import Text
import VaultApp

/// The app's pages, drawn from its two view models.
struct AppScreens {
    let app: VaultApp
    let words: Wording

    func fill(_ screen: inout Screen) {
        let unlock = app.useAppUnlock()
        let content: [Screen.Element]
        if app.awaitingCode != nil {
            screen.page = .code
            screen.title = words(.codeTitle)
            content = [
                .text(words(.codeHelp)),
                .field(.code, label: words(.code), submit: words(.verify)),
            ]
        } else if app.showsEnablingForm {
            screen.page = .consent
            screen.title = words(.consentTitle)
            content = [
                .text(words(.consent)), passwordField(submit: .agree),
                .buttons([button(.cancel, .tap(.cancelForm))]),
            ]
        } else if let vault = app.vault {
            content = openVault(vault, &screen)
        } else if let reason = unlock.reason {
            let title: LabelText =
                app.store.signedInAccount == nil
                ? .signIn : reason == .lockout || reason == .userChoice ? .usePassword : .appName
            screen.page = .password
            screen.title = words(title)
            content = passwordForm(because: reason, unlock)
        } else {
            screen.page = .locked
            screen.title = words(.appName)
            let choices = [
                button(.useBiometrics, .tap(.askForBiometrics), isPrimary: true),
                button(.usePassword, .tap(.choosePassword)),
            ]
            content =
                unlock.state == .locked
                ? [.picture(.padlock), .text(words(.vaultIsLocked))] + choices.map { .buttons([$0]) } : []
        }
        screen.elements = unlock.errors.flatMap { banner(for: $0, on: screen.page) } + content
    }

    private func banner(for error: AppError, on page: Screen.Page) -> [Screen.Element] {
        // The password form and the security page give the cause in their own place.
        let givesCause = error == .unavailable && page != .password && page != .security
        let message = error == .mismatch && page == .password ? .alert(.lastMismatch) : error.message
        return [.error(error, words(message))] + (givesCause ? cause(app.unavailability) : [])
    }

    private func cause(_ unavailability: Unavailability?) -> [Screen.Element] {
        guard let unavailability else { return [] }
        let settingsCanMend = [.notEnrolled, .noPasscode, .permissionDenied].contains(unavailability)
        return [.caption(words(unavailability.message))]
            + (settingsCanMend ? [.buttons([button(.deviceSettings, .phone(.openSettings))])] : [])
    }

    private func passwordForm(because reason: PasswordReason, _ unlock: UseAppUnlockResult) -> [Screen.Element] {
        var elements: [Screen.Element] =
            [.text(words(reason.message))] + (reason == .unavailable ? cause(app.unavailability) : [])
        let isSignIn = app.store.signedInAccount == nil
        if isSignIn {
            let other = app.address == DemoAccount.owner.identity ? DemoAccount.partner : .owner
            elements += [
                .caption(words(.account)),
                .row(Screen.Button(label: app.address, action: .enterAddress(other.identity))),
            ]
        }
        elements.append(passwordField(submit: isSignIn ? .signIn : .unlock))
        if unlock.offersBiometrics { elements.append(.buttons([button(.useBiometrics, .tap(.askForBiometrics))])) }
        return elements
    }

    private func openVault(_ vault: OpenVault, _ screen: inout Screen) -> [Screen.Element] {
        let offer: [Screen.Element] = [
            .text(words(.offer)),
            .buttons([
                button(.acceptOffer, .tap(.acceptOffer), isPrimary: true), button(.dismissOffer, .tap(.dismissOffer)),
            ]),
        ]
        let lock = button(.lockVault, .tap(.lockVault))
        var elements: [Screen.Element]
        switch vault.page {
        case .notes:
            screen.page = .notes
            screen.title = words(.appName)
            elements =
                [.caption(words(.notes))]
                + vault.notes.enumerated().map { .row(Screen.Button(label: $1.title, action: .readNote($0 + 1))) }
            elements.append(.buttons([button(.settings, .tap(.openSecurity)), lock]))
        case .note(let index):
            screen.page = .note
            screen.title = vault.notes[index].title
            elements = [.text(vault.notes[index].body), .buttons([button(.notes, .tap(.closeNote)), lock])]
        case .security:
            screen.page = .security
            screen.title = words(.security)
            let settings = app.useBiometricSettings()
            let toggle = button(.toggle, .tap(settings.enabled ? .turnOff : .turnOn))
            elements =
                [.toggle(toggle, isOn: settings.enabled || settings.loading, isEnabled: settings.obstacle == nil)]
                + cause(settings.obstacle)
            elements += [
                .caption(app.identity),
                .caption(words(.roles, value: vault.session?.roles.joined(separator: ", ") ?? "-")),
                .row(button(.signOut, .tap(.signOut))), .buttons([button(.notes, .tap(.closeSecurity)), lock]),
            ]
        }
        return elements + (vault.offersBiometrics ? offer : [])
    }

    private func passwordField(submit: LabelText) -> Screen.Element {
        .field(.password, label: words(.password), submit: words(submit))
    }

    private func button(_ label: LabelText, _ action: Action, isPrimary: Bool = false) -> Screen.Button {
        Screen.Button(label: words(label), action: action, isPrimary: isPrimary)
    }
}
