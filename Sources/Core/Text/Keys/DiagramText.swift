/// The titles, boxes and legend of the state diagram. A box's words must fit in its width.
package enum DiagramText: Sendable, Hashable {
    case appMachine, biometricMachine, locked, checking, prompting, failed, needsPassword, unlocked, disabled
    case enabling, enabled, revoked, rules, passwordRules, restart, newEnrollment, passwordChange, otherRules
    case lastWay, notWalked
    case idle(span: Phrase)
    case session(span: Phrase)
    case walked(count: Int, all: Int)
    case appCount(count: Phrase)
    case phoneCount(count: Phrase)
    case way(from: Phrase, to: Phrase, trigger: Phrase)
    case taken, walkedByScenarios, metByScenarios, solidIsWalked
}
