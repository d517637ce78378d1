/// The next thing to try.
package enum GuideText: Sendable, Hashable {
    case typePasscode, eraseOrRestore, install, openAndWatch, openApp, cancelPrompt, scanOwner, scanStranger
    case enrollStranger, goOnline, liftBlock, typeCode, typePassword, askForBiometrics, tryAStory, turnOn
    case leaveAndReturn, lockVault, usePasscode
    case wait(span: Phrase)
    case tryOnlyAStory
}
