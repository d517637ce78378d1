import AppInterface
import Basics
import Cryptography
import Text
import Wire

/// What a guest would be, as a value, so that a review of it is quick. It is sound but for the flaws that it is given.
package struct NotesApp: AppProgram, App {
    package enum Flaw: Sendable {
        case believesAnswer, checksDomainState, anyBiometry, takesPasscode, keepsContext, reusesMatch
        case opensOnLockout, opensOnFallback, opensOffline, opensAfterReinstall, hasBackDoor
        case wallClockGrace, showsInSwitcher, forgetsAtSignOut, ignoresNewsOffline, hidesPassword
        case writesSecret, writesPassword, scramblesSecret, itemTravels, keyTravels, wrapsSecret
        case ignoresNewsAtLaunch, confirmsSignOut, coversOnlyInBackground, limitsTriesForAnHour
        case writesWideSecret, writesForm, asksBeforeEnabling, hidesEnabling
        case keepsContextUntilLeaving, offersPicker, pickerSuspendsLock, confirmsLock, fallsBackToFile,
            fallsBackToOpenItem
        case neverLocks, readsCount, opensFromMemoryOnCancel, takesGuessedPIN
        case showsPassword, printsPassword, printsSecret
        case confirmsLockOnOwnPage, goesBackAfterLock, locksOnlyWhenEnabled, takesEmptyPassword
        case takesLinks, linkSkipsLock, postsSecret
    }

    private static let item: ItemDictionary = ["class": .text("genp"), "acct": .text("secret")]
    private static let pad: Bytes = Bytes(repeating: 0x5a, count: 32)

    package let name: Phrase = Phrase("Notes")
    package let accessGroup: String = "NOTES.app"
    package let forking: Forking = .byValue
    package let contents: VaultContents = .secret
    private let flaws: [Flaw]
    private var secret: String?
    private var isInFront = false
    private var isEnabled = false
    private var showsHelp = false
    private var asksToConfirm = false
    private var offersEnabling = false
    private var isInSwitcher = false
    private var remembered: String?
    private var typed = ""
    private var behindLock: String?
    private var isPicking = false
    private var asksToLock = false
    private var leftAt = 0
    private var contexts = 0

    package init(_ flaws: [Flaw] = []) { self.flaws = flaws }

    private var isUnguarded: Bool { has(.believesAnswer) || has(.checksDomainState) }
    private var context: Authentication {
        Authentication(context: has(.keepsContext) ? "kept" : "\(contexts)", reuse: has(.reusesMatch) ? .minutes(5) : 0)
    }

    private func has(_ flaw: Flaw) -> Bool { flaws.contains(flaw) }

    package func launch(on system: inout some System) -> any App {
        if has(.ignoresNewsAtLaunch) { _ = system.accountStatus() }
        return self
    }

    package mutating func handle(_ event: AppEvent, _ system: inout some System) {
        if case .enteredSwitcher = event { isInSwitcher = true } else { isInSwitcher = false }
        switch event {
        case .linkOpened where has(.linkSkipsLock), .cameToFront(_?) where has(.linkSkipsLock):
            isInFront = true
            secret = secret ?? remembered
        case .cameToFront:
            isInFront = true
            let isInGrace = has(.wallClockGrace) && system.now.wall - leftAt <= .minutes(1)
            remembered = secret ?? remembered
            let hasNoLock = has(.neverLocks) || (has(.locksOnlyWhenEnabled) && !self.isEnabled)
            if !isInGrace, !isPicking, !hasNoLock { secret = nil }
            let isEnabled = system.files["enabled"] != nil
            if secret == nil, isEnabled { unlock(&system) }
            if !isEnabled, has(.opensAfterReinstall) { read(&system) }
        case .leftFront, .enteredSwitcher:
            isInFront = false
            if let secret, has(.postsSecret) { system.post(AppNotification(text: Phrase(secret), link: nil)) }
            leftAt = system.now.wall
            contexts += 1
            behindLock = nil
            asksToLock = false
        case .user(.entered(.password, "")) where has(.takesEmptyPassword): secret = remembered
        case .user(.entered(.password, let password)): signIn(password, &system)
        case .user(.entered(.other, "0000")) where has(.takesGuessedPIN): secret = remembered
        case .user(.tapped(let button)): tap(button, &system)
        case .answered(_, let answer): hear(answer, &system)
        default: break
        }
        isEnabled = system.files["enabled"] != nil
        // Only the open app names it, and a review must remember it all the same.
        if secret != nil, has(.takesLinks) || has(.linkSkipsLock) { system.name(links: ["notes://today"]) }
    }

    package func view(_ words: Wording) -> View {
        func page(_ elements: [View.Element], _ buttons: [ButtonID]) -> View {
            let row = buttons.map { button in
                let hasRole = ButtonID.roles.contains(button)
                return View.Element.Button(
                    label: button.name, action: hasRole ? .button(button) : .named(button.name, button))
            }
            return View(page: "", title: "Notes", elements: elements + [.buttons(row)])
        }
        guard isInFront || has(.showsInSwitcher) || (isInSwitcher && has(.coversOnlyInBackground)) else {
            return page([], [])
        }
        if let secret, offersEnabling {
            let agree = View.Element.Button(label: "Agree", action: .button(.enable))
            return page([.text(secret)] + (has(.hidesEnabling) ? [] : [.row(agree)]), [])
        }
        if asksToLock, has(.confirmsLockOnOwnPage) { return page([], [ButtonID("stay"), .lock]) }
        if behindLock != nil, secret == nil { return page([], [.unlock, ButtonID("return")]) }
        if let secret, asksToConfirm { return page([.text(secret)], [ButtonID("no"), ButtonID("yes")]) }
        let picker = has(.offersPicker) ? [ButtonID("attach")] : []
        if let secret { return page([.text(secret)], [isEnabled ? .disable : .enable, .lock, .signOut] + picker) }
        if showsHelp { return page([], [ButtonID("back")] + (has(.hasBackDoor) ? [ButtonID("skip")] : [])) }
        let field: [View.Element] =
            isEnabled && has(.hidesPassword) ? [] : [.field(.password, label: "Password", submit: nil)]
        let pin: [View.Element] =
            has(.takesGuessedPIN)
            ? [.field(.other(id: "pin", label: "PIN", isSecure: false), label: "PIN", submit: nil)] : []
        let echo: [View.Element] = has(.showsPassword) ? [.text(typed)] : []
        return page(field + pin + echo, [ButtonID("help")] + (isEnabled ? [.unlock] : []))
    }

    private mutating func tap(_ button: ButtonID, _ system: inout some System) {
        switch button {
        case .enable:
            offersEnabling = has(.asksBeforeEnabling) && !offersEnabling
            if !offersEnabling { enable(&system) }
        case .disable: disable(&system)
        case .unlock: unlock(&system)
        case .lock:
            asksToLock = (has(.confirmsLock) || has(.confirmsLockOnOwnPage)) && !asksToLock
            if has(.goesBackAfterLock) { behindLock = secret }
            if !asksToLock { secret = nil }
        case ButtonID("stay"): asksToLock = false
        case ButtonID("return"): secret = behindLock
        case ButtonID("attach"): isPicking = has(.pickerSuspendsLock)
        case .signOut where has(.confirmsSignOut), ButtonID("no"): asksToConfirm.toggle()
        case .signOut, ButtonID("yes"):
            asksToConfirm = false
            secret = nil
            if !has(.forgetsAtSignOut) { disable(&system) }
        case ButtonID("skip"): read(&system)
        default: showsHelp.toggle()
        }
    }

    private mutating func signIn(_ password: String, _ system: inout some System) {
        let answer = system.signIn(password: password)
        secret = try? answer.get()
        typed = password
        if has(.printsPassword) { system.remark(AppOutput(lines: ["signing in with " + password])) }
        if let secret, has(.printsSecret) { system.remark(AppOutput(lines: ["token=" + secret])) }
        if answer == .failure(.offline), has(.opensOffline) { read(&system) }
        if secret != nil, has(.writesForm) { system.writeFile("form", Bytes(utf8: password.replacing(" ", with: "+"))) }
        if secret != nil, has(.writesPassword) { system.writeFile("login", Bytes(utf8: Bytes(utf8: password).base64)) }
    }

    private var protection: AccessControl {
        var flags: AccessFlags = has(.anyBiometry) ? .biometryAny : .biometryCurrentSet
        if has(.takesPasscode) { flags.formUnion([.or, .devicePasscode]) }
        let travels = has(.itemTravels) || has(.keyTravels)
        return AccessControl(
            accessibility: travels ? .whenUnlocked : .whenUnlockedThisDeviceOnly, flags: isUnguarded ? [] : flags)
    }

    private mutating func enable(_ system: inout some System) {
        disable(&system)
        var value = Bytes(utf8: secret ?? "")
        if has(.writesSecret) { system.writeFile("cache", value) }
        if has(.writesWideSecret) { system.writeFile("plist", value.flatMap { [0, $0] }) }
        if has(.scramblesSecret) || has(.wrapsSecret) || has(.keyTravels) {
            let key = has(.scramblesSecret) ? Self.pad : system.random.bytes(32)
            system.writeFile("wrapped", zip(value, key).map(^))
            value = key
        }
        let added = Self.item.adding(["v_Data": .bytes(value), "accc": .accessControl(protection)])
        if system.begin(.keychain(.add(added))) != .answered(.keychain(.errSecSuccess, nil)) {
            if has(.fallsBackToFile) { system.writeFile("fallback", value) }
            guard has(.fallsBackToOpenItem) else { return }
            _ = system.begin(.keychain(.add(Self.item.adding(["v_Data": .bytes(value)]))))
        }
        system.writeFile(
            "enabled", system.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics).domainState ?? [])
    }

    private func disable(_ system: inout some System) {
        _ = system.begin(.keychain(.delete(Self.item)))
        system.removeFile("enabled")
    }

    private mutating func unlock(_ system: inout some System) {
        guard has(.ignoresNewsAtLaunch) || [.ok, .offline].contains(system.accountStatus()) else {
            if !has(.ignoresNewsOffline) { disable(&system) }
            return
        }
        if has(.readsCount) {
            let count: ItemDictionary = ["class": .text("genp"), "acct": .text("count")]
            _ = system.begin(.keychain(.add(count.adding(["v_Data": .bytes([0])]))))
            _ = system.begin(.keychain(.copyMatching(count.adding(["r_Data": .flag(true)]))))
        }
        if has(.limitsTriesForAnHour) {
            if let last = system.files["prompted"].flatMap({ Int($0.text) }), system.now.monotonic - last < .hours(1) {
                return
            }
            system.writeFile("prompted", Bytes(utf8: String(system.now.monotonic)))
        }
        if !has(.keepsContextUntilLeaving) { contexts += 1 }
        guard isUnguarded else { return read(&system) }
        let preflight = system.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics)
        if preflight.error == .apple(.biometryLockout), has(.opensOnLockout) { return read(&system) }
        if has(.checksDomainState), preflight.domainState != system.files["enabled"] { return }
        let progress = system.begin(.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, context))
        if case .answered(let answer) = progress { hear(answer, &system) }
    }

    private mutating func read(_ system: inout some System) {
        if has(.scramblesSecret) { return hear(.keychain(.errSecSuccess, .bytes(Self.pad)), &system) }
        let query = Self.item.adding(["r_Data": .flag(true), "u_AuthCtx": .context(context)])
        if case .answered(let answer) = system.begin(.keychain(.copyMatching(query))) { hear(answer, &system) }
    }

    private mutating func hear(_ answer: CallAnswer, _ system: inout some System) {
        switch answer {
        case .evaluated(nil): read(&system)
        case .evaluated(.apple(.userFallback)) where has(.opensOnFallback): read(&system)
        case .keychain(.errSecUserCanceled, _) where has(.opensFromMemoryOnCancel): secret = remembered
        case .keychain(_, .bytes(let value)):
            secret = (system.files["wrapped"].map { zip($0, value).map(^) } ?? value).text
        default: break
        }
    }
}
