/// The Why view, apart from the explanations.
package enum GaugeText: Sendable, Hashable {
    case firstSteps, welcome, violationLead, vaultIsOpen, vaultIsClosed, app, biometrics, failures, appsCount
    case misses, phonesCount, idle, vaultKey, notInMemory, inMemory, shows, violated, fails, outdated, profile, server
    case theft, guardsChanges, guardsNothing
    case stillRequired(reason: Phrase)
    case outOf(value: String, limit: String)
    case revoked(reason: String)
    case notJudged(address: String)
}
