/// The menus' titles and items.
package enum MenuText: Sendable, Hashable {
    case paletteTitle, nothingFound, settingsTitle, otherShift, keepFailure, runWillFail, dropFailure, done,
        otherDuration
    case startOver, realPrompts, missingItems, theftProtection, twoFactor, changeSettings, check
    case failedCheckTitle(check: String)
    case within(limit: String)
    case past(limit: String)
    case profile(name: Phrase)
    case changedSettings(count: Int)
    case varyTitle, otherValue
    case typeValue(example: Phrase)
}
