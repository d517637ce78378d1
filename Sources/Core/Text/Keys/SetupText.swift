/// How a phone or a profile is named.
package enum SetupText: Sendable, Hashable {
    case noSensor, ownLimits
    case unjudgedForWantOfLimit(ids: String)
    case weakProfile(name: String)
    case changedProfile(name: Phrase)
    case departure(profile: Phrase)
}
