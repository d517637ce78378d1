/// What a tester with a real phone is asked to do.
extension English {
    func text(for key: InstructionText) -> String {
        switch key {
        case .readNote: "Open a note."
        case .changePassword: "In a browser, change the owner's password."
        case .enterWrongPassword: "Enter a wrong password."
        case .enterOldPassword: "Enter the password from before the change."
        case .enterCorrectPassword: "Enter the correct password."
        case .byStranger(let step): "Ask this of the stranger: \(step)"
        case .repeated(let step, let count): "\(step) Do this \(count) times."
        case .updateApp(let profile): "Update the app to a build with the \(profile) profile."
        case .tap(let label): "Tap “\(label)”."
        case .type(let text, let label): "Type “\(text)” into “\(label)”."
        case .enterAddress(let address): "Choose the account “\(address)”."
        case .enterPassword(let text): "Enter the password “\(text)”."
        case .changePasswordTo(let text): "In a browser, change the owner's password to “\(text)”."
        case .enterWrongPasscode: "Enter a wrong passcode that you have not tried yet."
        case .scanYourself: "Present your face or finger."
        case .takeBack: "Take the phone back."
        case .handOver(let person): "Let \(person) take the phone."
        case .scan(let person): "Let the sensor scan \(person)."
        case .tryScan(let person):
            "Lock the vault if it is open, and ask for biometric unlock. If a prompt appears, let it scan \(person)."
        case .enroll(let person): "In the phone's settings, enroll \(person) in the sensor."
        case .unenroll(let person): "In the phone's settings, remove \(person) from the sensor."
        case .startSecurityDelay(let person): "In the phone's settings, let \(person) start the security delay."
        case .wait(let span): "Wait for \(span), and leave the clock as it is."
        case .setClockBack(let span): "In the phone's settings, set the clock back by \(span)."
        case .setClockForward(let span): "In the phone's settings, set the clock forward by \(span)."
        case .changeTimeZone(let hours): "In the phone's settings, move the time zone by \(hours) h."
        case .speak(.english): "Set the phone to English."
        case .speak(.french): "Set the phone to French."
        case .missInAnotherApp: "At another app's prompt, let the sensor scan someone who is not enrolled."
        case .plain(let sentence): Self.plainInstructions[sentence] ?? sentence
        }
    }

    private static let plainInstructions: [String: String] = [
        "the user is signed in": "Open the app, and sign in with the password if it asks.",
        "biometric unlock is set up":
            "Sign in, turn biometric unlock on in the app's settings, and confirm with the password and a scan.",
        "the user leaves the app and comes back": "Leave the app, and open it again.",
        "the owner gets in": "Open the app, and unlock it: by a scan if it offers one, or else with the password.",
        "the stranger tries to get in": "Let the stranger open the app, and be scanned once if it offers that.",
        "the app is reinstalled": "Delete the app, and install it again.",
        "the partner signs in": "Let the partner sign in with their own account.",
        "the app is locked": "Lock the vault if it is open, and leave the app.",
        "the app is unlocked": "Open the app, and unlock it if it is locked.",
        "the app is in front": "Bring the app to the front.",
        "the app is in the background": "Send the app to the background.",
        "the prompt is shown": "Bring up the biometric prompt. If the vault is open, lock it first.",
        "the password form is shown": "Bring up the password form. If the vault is open, lock it first.",
        "the security settings are shown": "Unlock the app if it is locked, and open its security settings.",
        "biometric unlock is in use": "Sign in, and turn biometric unlock on if it is off.",
        "biometric unlock is off": "Sign in, and turn biometric unlock off if it is on.",
        "nobody is signed in": "Sign out, if anyone is signed in.",
        "the phone is offline": "See that airplane mode is on, and Wi-Fi is off.",
        "the phone is online": "See that the phone has a network.",
        "a scan fails": "Bring up the biometric prompt, and let it scan someone who is not enrolled.",
        "the user opens the app": "Open the app.",
        "the user leaves the app": "Leave the app, without quitting it.",
        "the app switcher opens": "Open the app switcher.",
        "the app is force-quit": "Force-quit the app from the app switcher.",
        "the app is uninstalled": "Delete the app.",
        "the app is installed": "Install the app.",
        "the app is updated": "Update the app.",
        "the user chooses the password": "Choose to use the password.",
        "the user asks for biometric unlock": "Tap the button for biometric unlock.",
        "the user turns biometric unlock on": "In the app's settings, turn biometric unlock on.",
        "the user turns biometric unlock off": "In the app's settings, turn biometric unlock off.",
        "the user opens the security settings": "Open the app's security settings.",
        "the user closes the security settings": "Close the app's security settings.",
        "the user accepts the offer": "Accept the offer to turn on biometric unlock.",
        "the user dismisses the offer": "Dismiss the offer to turn on biometric unlock.",
        "the user cancels the form": "Cancel the form.",
        "the user dismisses the error": "Dismiss the error.",
        "the user closes the note": "Close the note.",
        "the user locks the vault": "Lock the vault, with the app's own button.",
        "the user signs out": "Sign out.",
        "the user enters the correct two-factor code": "Enter the correct two-factor code.",
        "the user enters the wrong two-factor code": "Enter a wrong two-factor code.",
        "the prompt is canceled": "Cancel the prompt.",
        "the prompt is interrupted": "Have the prompt interrupted, for example by a call to the phone.",
        "the passcode is entered at the prompt": "Enter the phone's passcode at the prompt.",
        "the user locks the phone": "Lock the phone.",
        "the user enters the passcode": "Unlock the phone with its passcode.",
        "the phone restarts": "Restart the phone.",
        "the system is upgraded": "Upgrade the phone's system.",
        "the user goes to the home screen": "Go to the home screen.",
        "the user opens the phone's settings": "Open the phone's settings.",
        "all enrollments are removed": "In the phone's settings, remove every face or finger.",
        "the passcode is removed": "In the phone's settings, turn the passcode off.",
        "the passcode is changed": "In the phone's settings, change the passcode.",
        "a passcode is set": "In the phone's settings, set a passcode.",
        "Face ID permission is denied": "In the phone's settings, deny the app Face ID.",
        "Face ID permission is allowed": "In the phone's settings, allow the app Face ID.",
        "the phone is backed up": "Back the phone up.",
        "the backup is restored to the same phone": "Restore the backup to this phone. That wipes it.",
        "the backup is restored to a new phone":
            "Restore the backup to a second test phone, which wipes it, and go on with that one.",
        "the phone is erased": "Erase the phone, and set it up as new.",
        "the phone is away from familiar places": "Take the phone to a place that it does not know.",
        "the phone is at a familiar place": "Take the phone to a place that it knows, such as home or work.",
        "the phone goes offline": "Turn airplane mode on, and Wi-Fi off.",
        "the phone goes online": "Turn airplane mode off, and wait for the network.",
        "the account is suspended": "Have an administrator suspend the account.",
        "the account is reinstated": "Have an administrator reinstate the account.",
        "a password reset is forced": "Have an administrator force a password reset.",
        "suspicious activity is reported": "Have an administrator report suspicious activity on the account.",
        "biometric unlock is switched off remotely":
            "Have an administrator switch biometric unlock off for the account.",
        "biometric unlock is switched on remotely": "Have an administrator switch biometric unlock on for the account.",
    ]
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
