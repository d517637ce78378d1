/// The messages of a test plan for real phones.
extension English {
    func text(for key: PlanText) -> String {
        switch key {
        case .title: "Test plan for real devices"
        case .introduction:
            "Use a test phone and a test account. You are its owner. Do each step, and tick it if you see what is expected."
        case .blanks: "Device and system: ____________  App build: ____________  Date: ____________"
        case .summary(let byHand, let others):
            "Cases to do by hand: \(byHand). Scenarios that cannot be done by hand: \(others)."
        case .needsRealPassword:
            "It goes otherwise with a stand-in for its password, and a plan never holds the real one."
        case .columnID: "Test ID"
        case .columnTitle: "Title"
        case .columnType: "Test Type"
        case .columnCase: "Case"
        case .columnTags: "Tags"
        case .columnPrecondition: "Precondition"
        case .columnAction: "Action"
        case .columnExpected: "Expected result"
        case .columnDone: "Seen"
        case .notByHand: "Scenarios that cannot be done by hand"
        case .why: "Why"
        case .phone(let model): "Take this phone: \(model)."
        case .sensorIsReady: "It has a passcode, and only the owner is enrolled."
        case .appIsNew: "The app has just been installed for the first time, and nobody has signed in."
        case .otherPeople: "The partner and the stranger are two other people. The partner has an account too."
        case .noAutoLock: "The phone is set never to lock by itself."
        case .twoFactor: "The account has two-factor on."
        case .theftProtection: "Stolen Device Protection is on."
        case .build(let profile): "The app is built with the \(profile) profile."
        case .setting(let key, let value): "The app is built with \(key) set to \(value)."
        case .demoData(let password, let passcode, let notes):
            "Quoted texts assume the password “\(password)”, the passcode \(passcode) and these notes: \(notes)."
        case .phoneSpeaks(.english): "The phone is in English."
        case .phoneSpeaks(.french): "The phone is in French."
        case .hiddenChecks(let count): "Checks that cannot be seen on a phone, and are left to the simulator: \(count)."
        case .failsInSimulator(let line):
            "This scenario fails in the simulator at line \(line), so what it expects is in doubt."
        case .realPromptsDiffer:
            "A real prompt allows retries before the app hears of a failure, so this may go otherwise. Note what you see."
        case .isEmpty: "It has no steps."
        case .nothingToDo: "It asks for nothing to be done."
        case .nothingToSee: "Nothing that it checks can be seen on the screen."
        case .tooFine: "A few seconds more between its steps change the result, and a hand is not that exact."
        case .impossible(let line): "Its step at line \(line) is not possible in the simulator."
        case .tooLong(let days): "It waits for \(days) days."
        case .needsTampering(let step): "“\(step)” takes a debug build, a proxy or a jailbroken test device."
        case .needsTestApp(let step): "“\(step)” takes a small test app of your own."
        case .systemDecides(let step): "“\(step)” happens only when the system decides."
        }
    }

    func text(for key: SightText) -> String {
        switch key {
        case .lockScreen: "The phone shows its lock screen."
        case .homeScreen: "The phone shows its home screen."
        case .switcher: "The phone shows the app switcher."
        case .phoneSettings: "The phone shows its settings."
        case .anotherApp: "The phone shows the other app."
        case .phoneIsUnlocked: "The phone is unlocked."
        case .appInFront: "The app is on screen."
        case .appNotInFront: "The app is not on screen."
        case .vaultIsOpen: "The vault is open, and its contents can be read."
        case .vaultIsClosed: "None of the vault's contents can be read."
        case .lockedPage: "The app says that the vault is locked."
        case .consentForm: "The app asks for consent and the password."
        case .note: "The app shows the note."
        case .prompt: "The biometric prompt is on screen."
        case .noPrompt: "No biometric prompt is on screen."
        case .password: "The app asks for the password."
        case .noPassword: "The app does not ask for the password."
        case .code: "The app asks for a two-factor code."
        case .noCode: "The app asks for no two-factor code."
        case .authentication: "The app wants a scan or the password."
        case .noAuthentication: "The app asks for neither a scan nor the password."
        case .offer: "The app offers to turn on biometric unlock."
        case .noOffer: "The app does not offer to turn on biometric unlock."
        case .securityPage: "The app shows its security settings."
        case .noSecurityPage: "The app does not show its security settings."
        case .error: "The app shows an error."
        case .noError: "The app shows no error."
        case .scanOffered: "With the vault locked, the app offers a scan."
        case .noScanOffered: "With the vault locked, the app offers no scan."
        case .passwordOffered: "With the vault locked, the app offers to use the password."
        case .signedOut: "The app asks you to sign in."
        case .switchIs(let isOn): "In the app's settings, the biometric switch is \(isOn ? "on" : "off")."
        case .switchAfterSignInIs(let isOn):
            "Once you have unlocked the app, the biometric switch in its settings is \(isOn ? "on" : "off")."
        case .scanOpens: "With the vault locked, the owner's scan opens it."
        case .scanOpensNothing: "With the vault locked, no scan opens it."
        case .shows(let text): "The screen says: “\(text)”"
        case .lacks(let text): "The screen does not say: “\(text)”"
        case .offered(let step): "The screen offers this, which you need not do yet: \(step)"
        case .notOffered(let step): "The phone gives you no way to do this: \(step)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
