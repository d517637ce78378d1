/// Several steps in one sentence. Which steps they are depends on the app. The raw value is the sentence.
package enum Shortcut: String, Sendable, CaseIterable {
    case signIn = "the user is signed in"
    case setUpBiometrics = "biometric unlock is set up"
    case leaveAndReturn = "the user leaves the app and comes back"
    case getIn = "the owner gets in"
    case strangerTries = "the stranger tries to get in"
    case reinstall = "the app is reinstalled"
    case partnerSignsIn = "the partner signs in"
}
