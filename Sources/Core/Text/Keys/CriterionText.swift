/// The rows of the traceability matrix that are not PD-107's own, and its known exceptions.
package enum CriterionText: Sendable, Hashable {
    case hasToggle, enablingTakesScan, noSensorIsSaid, nothingEnrolledIsSaid, offTakesPassword, noSensorNoOffer
    case removalTurnsOff, passwordStillWorks, offeredAtFirstSignIn, buttonReplacesField, matchSignsIn, missIsSaid
    case thirdMiss, passwordLeavesItOn, removalIsExplained, reinstall, shortAbsence, phoneLockout, passwordAtPrompt
    case sameRoles, dormancy, passwordChangeRevokes, enrollmentChangeRevokes, signOutTurnsOff, suspendedStaysShut
    case resetRevokes, erasedStartsAfresh, sessionEnds, lockedSearch, otherTeam, sharedGroup, whenUnlocked
    case afterFirstUnlock, beforeFirstUnlock, always, passcodeClassDies, passcodeClassInNoBackup, samePhone
    case notOnNewPhone, onNewPhone, demandsPresence, takesPasscode, addedFinger, teamPrefixes, groupsAreTrusted
    case fileClasses, filesAreEncrypted, iCloud, noSync, systemItems, unreadableByApps, configurationProfiles
    case noManagement, otherPlatforms, onlyPhones, androidKeepsKeys, jailbreakRollsBack, erasingLosesEvents
}
