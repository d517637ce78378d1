import Basics
import Cryptography
import VaultApp

/// The app's process, and what the user does in it.
extension World {
    mutating func execute(_ control: AppControl) {
        switch control {
        case .open:
            guard !appIsInFront else { return }
            place = .app
            bringAppToFront()
        case .leave: go(to: .home)
        case .showSwitcher:
            place = .switcher
            endPrompt(.systemCancel)
            deliver(.enteredSwitcher)
        case .forceQuit, .update: endProcess()
        case .launchInBackground:
            launch()
            deliver(.launchedInBackground)
        case .uninstall:
            endProcess()
            isInstalled = false
            surroundings.phone.uninstallApp()
            surroundings.witness.keychainWasReplaced = phone.traits.system.usesKeystore
        case .install:
            endProcess()
            isInstalled = true
        }
    }

    mutating func update(to new: Profile) {
        endProcess()
        profile = new
        settings = new.settings
        wasUpdated = true
        if new != .pd107 { followsPD107 = false }
    }

    mutating func act(_ action: Action) throws(Refusal) {
        guard let app, let userAction = userAction(for: action) else { return }
        if case .enterPassword(let typed) = userAction {
            try surroundings.provide(app.identity)
            let truth = surroundings.web.password(of: app.identity)
            surroundings.witness.typedTruePassword =
                truth.map { Bytes(utf8: $0.composed) } == Bytes(utf8: typed.composed)
        }
        surroundings.witness.userActed = true
        deliver(.user(userAction))
        if surroundings.witness.entries.contains(.app(.loginFailed(.outOfMemory))) { throw Refusal(.outOfMemory) }
    }

    /// Nil for the old password of an account that has had only one.
    func userAction(for action: Action) -> UserAction? {
        switch action {
        case .tap(let tap): tap.userAction
        case .readNote(let number): .show(.note(number - 1))
        case .enterAddress(let address): .enterAddress(address)
        case .enterPassword(let choice): password(choice).map(UserAction.enterPassword)
        case .enterCode(let isCorrect): .enterCode(isCorrect ? surroundings.web.twoFactorCode ?? "" : wrongCode)
        default: nil
        }
    }

    package func password(_ choice: PasswordChoice) -> String? {
        let identity = app?.identity ?? DemoAccount.owner.identity
        let correct = surroundings.web.password(of: identity)
        switch choice {
        case .correct: return correct
        case .old: return identity == DemoAccount.owner.identity ? surroundings.web.oldPassword : nil
        case .wrong: return correct == "wrong guess" ? "another guess" : "wrong guess"
        case .text(let text): return text
        }
    }

    private var wrongCode: String {
        let web = surroundings.web
        return ["000000", "111111", "222222", "333333"].first { code in
            web.totpSecret.map { !TOTP.accepts(code, for: $0, at: web.time) } ?? true
        } ?? ""
    }

    mutating func deliver(_ event: AppEvent) {
        guard app != nil else { return }
        surroundings.appIsInFront = appIsInFront
        app?.handle(event, &surroundings)
        if surroundings.witness.crashed {
            surroundings.witness.entries.append(.phone(.appCrashed))
            endProcess()
        }
    }

    mutating func bringAppToFront() {
        if app == nil { launch() }
        deliver(.cameToFront)
        surroundings.witness.endedWithCheck = true
    }

    /// Whatever takes the app out of the front ends its prompt first.
    mutating func go(to destination: Place) {
        let wasVisible = place == .app || place == .switcher
        place = destination
        guard wasVisible else { return }
        endPrompt(.systemCancel)
        deliver(.leftFront)
    }

    /// A process that ends is told nothing.
    mutating func endProcess() {
        app = nil
        surroundings.phone.prompt = nil
        if place == .app || place == .switcher { place = .home }
    }

    private mutating func launch() {
        app = VaultApp(settings: settings, keeper: workshop.keeper(for: settings.keyProtection), &surroundings)
    }
}

extension Tap {
    fileprivate var userAction: UserAction {
        switch self {
        case .choosePassword: .choosePassword
        case .askForBiometrics: .askForBiometrics
        case .turnOn: .turnOn
        case .turnOff: .turnOff
        case .openSecurity: .show(.security)
        case .closeSecurity, .closeNote: .show(.notes)
        case .acceptOffer: .acceptOffer
        case .dismissOffer: .dismissOffer
        case .cancelForm: .cancelForm
        case .dismissError: .dismissError
        case .lockVault: .lockVault
        case .signOut: .signOut
        }
    }
}
