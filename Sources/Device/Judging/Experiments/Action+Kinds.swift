import Simulation

/// The kinds of step that a way in can be blamed on.
extension Action {

    package var isWait: Bool {
        switch self {
        case .wait, .waitUntil: true
        default: false
        }
    }

    package var changesFiles: Bool {
        switch self {
        case .file, .tamper, .fault(.putFilesBack), .fault(.restoreEverything): true
        default: false
        }
    }

    package var followsLink: Bool {
        switch self {
        case .openLink, .notification(.tap): true
        default: false
        }
    }

    /// It leaves the sensor or the app's key unusable.
    var preventsPrompt: Bool {
        switch self {
        case .missInAnotherApp, .enroll, .unenroll: true
        case .phone(let control): [.denyPermission, .removeEnrollments, .removePasscode].contains(control)
        default: false
        }
    }

    var mayAnswerPrompt: Bool {
        switch single {
        case .scan, .prompt, .phone(.enterPasscode), .shortcut, .errand: true
        default: false
        }
    }

    package var isInputInApp: Bool {
        switch single {
        case .tap, .tapLabel, .type, .fill, .enterPassword, .enterPIN: true
        default: false
        }
    }
}
