import AppInterface
import Wire

/// Draws the app's pages from its two view models.
struct Pages {
    private typealias Element = View.Element

    let app: VaultApp
    let words: Wording

    var current: View {
        guard app.presence == .front else { return page(.cover, .appName, []) }
        let unlock = app.useAppUnlock()
        var view = page(unlock)
        view.elements = unlock.errors.flatMap { banner(for: $0, on: view.role) } + view.elements
        return view
    }

    private func page(_ unlock: UseAppUnlockResult) -> View {
        if app.awaitingCode != nil { return codeForm }
        if app.showsEnablingForm { return enablingForm }
        if let vault = app.vault { return page(of: vault) }
        if let reason = unlock.reason { return passwordForm(because: reason, unlock) }
        // Behind a prompt there is only the title.
        return page(.locked, .appName, unlock.state == .locked ? lockedElements : [])
    }

    private var lockedElements: [Element] {
        [
            .picture(.padlock), .text(words(.vaultIsLocked)),
            .buttons([button(.useBiometrics, .unlock, isPrimary: true)]),
            .buttons([button(.usePassword, .usePassword)]),
        ]
    }

    private var codeForm: View {
        page(.code, .codeTitle, [.text(words(.codeHelp)), .field(.code, label: words(.code), submit: words(.verify))])
    }

    private var enablingForm: View {
        let elements: [Element] = [
            .text(words(.consent)), .caption(words(.checkEnrollments)), passwordField(submit: .agree),
            .buttons([button(.cancel, .cancelForm)]),
        ]
        return page(.consent, .consentTitle, elements)
    }

    private func passwordForm(because reason: PasswordReason, _ unlock: UseAppUnlockResult) -> View {
        let isSignIn = app.store.signedInAccount == nil
        var elements: [Element] = [.text(words(reason.message))]
        if reason == .unavailable { elements += cause(app.unavailability) }
        if isSignIn {
            let other = if app.address == DemoAddress.owner { DemoAddress.partner } else { DemoAddress.owner }
            elements.append(.caption(words(.account)))
            elements.append(.row(Element.Button(label: app.address, action: .account(other))))
        }
        elements.append(passwordField(submit: isSignIn ? .signIn : .unlock))
        if unlock.offersBiometrics { elements.append(.buttons([button(.useBiometrics, .unlock)])) }
        if isSignIn { return page(.password, .signIn, elements) }
        let isFallback = reason == .lockout || reason == .userChoice
        return page(.password, isFallback ? .usePassword : .appName, elements)
    }

    private func page(of vault: OpenVault) -> View {
        var view =
            switch vault.page {
            case .notes: list(of: vault.notes)
            case .note(let index): page(of: vault.notes[index])
            case .security: securityPage(roles: vault.session?.roles)
            }
        if vault.offersBiometrics {
            view.elements += [.text(words(.offer)), .caption(words(.checkEnrollments))]
            view.elements.append(
                .buttons([button(.acceptOffer, .acceptOffer, isPrimary: true), button(.dismissOffer, .dismissOffer)]))
        }
        return view
    }

    private func list(of notes: [Note]) -> View {
        let rows = zip(1..., notes).map { number, note in
            Element.row(Element.Button(label: shown(note.title), action: .button(.note(number))))
        }
        return page(.list, .appName, [.caption(words(.notes))] + rows + [toolbar(.settings, .openSecurity)])
    }

    private func page(of note: Note) -> View {
        let lines = note.body.split(separator: "\n").map { Element.text(shown(String($0))) }
        return View(.item, title: shown(note.title), elements: lines + [toolbar(.notes, .closeNote)])
    }

    private func shown(_ stored: String) -> String { NoteText.translate(stored, into: words.language) }

    private func securityPage(roles: [String]?) -> View {
        let settings = app.useBiometricSettings()
        let toggle = button(.toggle, settings.enabled ? .disable : .enable)
        var elements: [Element] = [
            .toggle(toggle, isOn: settings.enabled || settings.loading, isEnabled: settings.obstacle == nil)
        ]
        elements += cause(settings.obstacle)
        elements += [
            .caption(app.account),
            .caption(words(.roles, value: roles?.joined(separator: ", ") ?? "-")),
            .row(button(.signOut, .signOut)),
            toolbar(.notes, .closeSecurity),
        ]
        return page(.security, .security, elements)
    }

    private func banner(for error: AppError, on page: PageRole?) -> [Element] {
        let isLastMismatch = error == .mismatch && page == .password
        let text = words(isLastMismatch ? AppError.lastMismatch : error.message)
        var banner = Banner(code: error.rawValue, text: text, isMild: error == .auditDelayed)
        guard error == .unavailable else { return [.error(banner, dismissal: .button(.dismissError))] }
        var unavailability = app.unavailability
        if page == .security { unavailability = app.useBiometricSettings().obstacle }
        if page == .password, app.reason != .unavailable { unavailability = nil }
        banner.cause = unavailability.map { words($0.message) }
        let element = Element.error(banner, dismissal: .button(.dismissError))
        // The password form and the security page give the cause in their own place.
        if page == .password || page == .security { return [element] }
        return [element] + cause(unavailability)
    }

    private func cause(_ unavailability: Unavailability?) -> [Element] {
        guard let unavailability else { return [] }
        let caption = Element.caption(words(unavailability.message))
        let settingsCanMend = [.notEnrolled, .noPasscode, .permissionDenied].contains(unavailability)
        guard settingsCanMend else { return [caption] }
        return [caption, .buttons([Element.Button(label: words(.deviceSettings), action: .phoneSettings)])]
    }

    private func page(_ role: PageRole, _ title: AppLabel, _ elements: [Element]) -> View {
        View(role, title: words(title), elements: elements)
    }

    private func toolbar(_ label: AppLabel, _ id: ButtonID) -> Element {
        .buttons([button(label, id), button(.lockVault, .lock)])
    }

    private func passwordField(submit: AppLabel) -> Element {
        .field(.password, label: words(.password), submit: words(submit))
    }

    private func button(_ label: AppLabel, _ id: ButtonID, isPrimary: Bool = false) -> Element.Button {
        Element.Button(label: words(label), action: .button(id), isPrimary: isPrimary)
    }
}
