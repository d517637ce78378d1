import AppInterface
import Basics
import Phone
import Text

/// What a step means. Where an action has no parameter, its raw value is its sentence.
package enum Action: Sendable, Hashable {
    case setUp(SetupChange)
    case setLanguage(Language)
    case shortcut(Shortcut)
    indirect case repeated(Action, Int)

    case app(AppControl)
    case updateApp(Profile)
    case tap(Tap)
    /// From 1.
    case readNote(Int)
    case enterAddress(String)
    case enterPassword(PasswordChoice)
    case enterCode(isCorrect: Bool)

    case scan(Person)
    case prompt(PromptControl)

    case phone(PhoneControl)
    case enroll(Person)
    case unenroll(Person)
    case enterWrongPasscode, missInAnotherApp
    case wait(Milliseconds)
    case waitUntil(minuteOfDay: Int)
    case setClock(by: Milliseconds)
    case changeTimeZone(hours: Int)

    case account(AccountControl)
    case changePassword(to: String?)
    case fault(Fault)
    case crash(afterWrites: Int)
    case keychain(item: String, KeychainOperation)
}

package enum PasswordChoice: Sendable, Hashable {
    case correct, old, wrong
    case text(String)
}

package enum Shortcut: String, Sendable, CaseIterable {
    case signIn = "the user is signed in"
    case setUpBiometrics = "biometric unlock is set up"
    case leaveAndReturn = "the user leaves the app and comes back"
    case getIn = "the owner gets in"
    case strangerTries = "the stranger tries to get in"
    case reinstall = "the app is reinstalled"
    case partnerSignsIn = "the partner signs in"
}

package enum AppControl: String, Sendable, CaseIterable {
    case open = "the user opens the app"
    case leave = "the user leaves the app"
    case showSwitcher = "the app switcher opens"
    case forceQuit = "the app is force-quit"
    case launchInBackground = "the app is launched in the background"
    case uninstall = "the app is uninstalled"
    case install = "the app is installed"
    case update = "the app is updated"
}

package enum Tap: String, Sendable, CaseIterable {
    case choosePassword = "the user chooses the password"
    case askForBiometrics = "the user asks for biometric unlock"
    case turnOn = "the user turns biometric unlock on"
    case turnOff = "the user turns biometric unlock off"
    case openSecurity = "the user opens the security settings"
    case closeSecurity = "the user closes the security settings"
    case acceptOffer = "the user accepts the offer"
    case dismissOffer = "the user dismisses the offer"
    case cancelForm = "the user cancels the form"
    case dismissError = "the user dismisses the error"
    case closeNote = "the user closes the note"
    case lockVault = "the user locks the vault"
    case signOut = "the user signs out"
}

package enum PromptControl: String, Sendable, CaseIterable {
    case cancel = "the prompt is canceled"
    case interrupt = "the prompt is interrupted"
    case enterPasscode = "the passcode is entered at the prompt"
    case forgeSuccess = "the prompt's answer is forged to success"
    case failOddly = "the prompt fails with an unknown error"
}

package enum PhoneControl: String, Sendable, CaseIterable {
    case lock = "the user locks the phone"
    case enterPasscode = "the user enters the passcode"
    case restart = "the phone restarts"
    case goHome = "the user goes to the home screen"
    case openSettings = "the user opens the phone's settings"
    case removeEnrollments = "all enrollments are removed"
    case removePasscode = "the passcode is removed"
    case changePasscode = "the passcode is changed"
    case setPasscode = "a passcode is set"
    case denyPermission = "Face ID permission is denied"
    case allowPermission = "Face ID permission is allowed"
    case backUp = "the phone is backed up"
    case restoreHere = "the backup is restored to the same phone"
    case restoreElsewhere = "the backup is restored to a new phone"
    case erase = "the phone is erased"
    case goOffline = "the phone goes offline"
    case goOnline = "the phone goes online"
}

package enum AccountControl: String, Sendable, CaseIterable {
    case suspend = "the account is suspended"
    case reinstate = "the account is reinstated"
    case forceReset = "a password reset is forced"
    case reportSuspiciousActivity = "suspicious activity is reported"
    case switchOff = "biometric unlock is switched off remotely"
    case switchOn = "biometric unlock is switched on remotely"
}

package enum Fault: String, Sendable, CaseIterable {
    case breakSensor = "the sensor breaks"
    case repairSensor = "the sensor is repaired"
    case failNextKeyWrite = "the next keychain write fails"
    case failDeletes = "keychain deletes fail"
    case mendDeletes = "keychain deletes work again"
    case editCounter = "the failure counter is edited"
    case deleteCounter = "the failure counter is deleted"
    case corruptEnvelope = "the key envelope is corrupted"
    case copyFiles = "the app's files are copied"
    case putFilesBack = "the copied files are put back"
    case copyEverything = "the files and keychain are copied"
    case restoreEverything = "the files and keychain are restored"
    case damageQueue = "the audit queue is damaged"
    case replayAuditRequest = "the last audit request is replayed"
    case loseSecurityEvent = "the next security event is lost"
    case stopAuditService = "the audit service goes down"
    case startAuditService = "the audit service comes back"
    case loseReceipt = "the next audit receipt is lost"
    case zeroClientValue = "the next login sends A as zero"
    case zeroServerValue = "the next login receives B as zero"
    case replayProof = "the next login replays an earlier proof"
    case wrongServerProof = "the next login receives a wrong server proof"
    case clearAll = "all faults are cleared"
}

/// What the tester's own app does with one item.
package enum KeychainOperation: Sendable, Hashable {
    case store(Accessibility, AccessFlags)
    case simple(Simple)
    case readByScanning(Person, withPasscode: Bool)
    case updateByScanning(Person)

    package enum Simple: String, Sendable, CaseIterable {
        case read = "is read"
        case readWithPasscode = "is read with the passcode"
        case readAndCancel = "is read and its prompt is canceled"
        case readByAnotherApp = "is read by another app"
        case readBySibling = "is read by a sibling app"
        case storeShared = "is stored in the shared access group"
        case storeInForeignGroup = "is stored in another team's access group"
        case storeAmbiguously = "is stored with both a class and an access control"
        case update = "is updated"
        case search = "is searched for"
        case delete = "is deleted"
    }
}
