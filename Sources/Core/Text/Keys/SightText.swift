/// What a tester with a real phone should see.
package enum SightText: Sendable, Hashable {
    case lockScreen, homeScreen, switcher, phoneSettings, anotherApp, phoneIsUnlocked
    case appInFront, appNotInFront
    case vaultIsOpen, vaultIsClosed, lockedPage, consentForm, note
    case prompt, noPrompt
    case password, noPassword
    case code, noCode
    case authentication, noAuthentication
    case offer, noOffer
    case securityPage, noSecurityPage
    case error, noError
    case signedOut
    case scanOffered, noScanOffered, passwordOffered
    case switchIs(on: Bool)
    case switchAfterSignInIs(on: Bool)
    case scanOpens, scanOpensNothing
    case shows(text: String)
    case lacks(text: String)
    case offered(step: Phrase)
    case notOffered(step: Phrase)
}
