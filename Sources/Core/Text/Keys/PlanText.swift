/// The frame of a test plan for real phones, and its preconditions.
package enum PlanText: Sendable, Hashable {
    case title, introduction, blanks
    case summary(byHand: Int, others: Int)
    case needsRealPassword
    case columnID, columnTitle, columnType
    case columnCase, columnTags, columnPrecondition, columnAction, columnExpected, columnDone
    case notByHand, why

    case phone(model: Phrase)
    case sensorIsReady, appIsNew, otherPeople, noAutoLock, twoFactor, theftProtection
    case build(profile: String)
    case setting(key: String, value: Phrase)
    case demoData(password: String, passcode: String, notes: String)
    case phoneSpeaks(Language)

    case hiddenChecks(count: Int)
    case failsInSimulator(line: Int)
    case realPromptsDiffer

    case isEmpty, nothingToDo, nothingToSee, tooFine
    case impossible(line: Int)
    case tooLong(days: Int)
    case needsTampering(step: String)
    case needsTestApp(step: String)
    case systemDecides(step: String)
}
