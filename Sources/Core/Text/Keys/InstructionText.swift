/// What a tester with a real phone is asked to do.
package enum InstructionText: Sendable, Hashable {
    case readNote, changePassword, enterWrongPassword, enterOldPassword, enterCorrectPassword
    case byStranger(step: Phrase)
    case repeated(step: Phrase, count: Int)
    case updateApp(profile: String)
    case tap(label: String)
    case type(text: String, label: String)
    case enterAddress(address: String)
    case enterPassword(text: String)
    case changePasswordTo(text: String)
    case handOver(person: Phrase)
    case scan(person: Phrase)
    case tryScan(person: Phrase)
    case enroll(person: Phrase)
    case unenroll(person: Phrase)
    case startSecurityDelay(person: Phrase)
    case wait(span: Phrase)
    case setClockBack(span: Phrase)
    case setClockForward(span: Phrase)
    case changeTimeZone(hours: Int)
    case speak(Language)
    case takeBack, scanYourself, enterWrongPasscode, missInAnotherApp
    /// A step with no parameter, by its English sentence. A test finds those that a catalog lacks.
    case plain(sentence: String)
}
