/// A step, for menus, captions and the timeline.
package enum StepText: Sendable, Hashable {
    case readNote, enterSomePassword, changePassword
    case repeated(step: String, count: Int)
    case updateApp(profile: String)
    case enterAddress(address: String)
    case tapLabel(label: String)
    case type(label: String)
    case takePhone(person: Phrase)
    case scan(person: Phrase)
    case failPrompt(error: String)
    case enroll(person: Phrase)
    case unenroll(person: Phrase)
    case startSecurityDelay(person: Phrase)
    case wait(span: Phrase)
    case waitUntil(time: String)
    case setClockBack(span: Phrase)
    case setClockForward(span: Phrase)
    case changeTimeZone(hours: Int)
    case crash(writes: Int)
    /// A step with no parameter, by its English sentence.
    case plain(sentence: String)
}
