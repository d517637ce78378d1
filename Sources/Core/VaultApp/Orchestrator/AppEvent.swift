import Basics

/// One thing that happens to the app.
package enum AppEvent: Sendable {
    case launchedInBackground, cameToFront, enteredSwitcher, leftFront, phoneLocked
    /// Something happened while the app stayed in front.
    case worldChanged
    case networkReturned
    /// If this try fails, so would every one up to `failingThrough`, which spares a long wait its repeats.
    case retryTimerFired(failingThrough: Milliseconds)
    /// Android's miss, which leaves the prompt open.
    case promptMissed
    case promptEnded(PromptResult)
    case user(UserAction)
}

package enum UserAction: Sendable, Equatable {
    case choosePassword, askForBiometrics
    case enterAddress(String)
    case enterPassword(String)
    case enterCode(String)
    case turnOn, turnOff, acceptOffer, dismissOffer, cancelForm, dismissError
    case show(OpenVault.Page)
    case lockVault, signOut
}
