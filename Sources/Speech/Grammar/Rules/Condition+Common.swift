/// Those that several rules share.
extension Condition {
    static let biometricsOn: Condition = Condition(
        state: "biometric unlock is set up", opposite: "biometric unlock is off")
    static let appUnlocked: Condition = Condition(state: "the app is unlocked", opposite: "the app is locked")
    static let online: Condition = Condition(state: "the phone is online", opposite: "the phone is offline")
    static let suspended: Condition = Condition(
        state: "the account is suspended", opposite: "the account is reinstated")
    static let hasAccess: Condition = Condition(
        check: "the vault is open", deny: "the vault is closed; <scan> would not open the vault")
    static let promptShown: Condition = Condition(
        make: "the prompt is shown", check: "the prompt is shown", deny: "no prompt is open", isObserved: true,
        kind: .sight)
    static let passwordForm: Condition = Condition(
        make: "the password form is shown", check: "the password form is shown",
        deny: "the password form is not shown", isObserved: true, kind: .sight)
    static let passwordRequired: Condition = Condition(
        make: "the password form is shown", check: "the password is required", deny: "the password is not required",
        isObserved: true, kind: .sight
    )
    .unless(lastStepTook: "password")
    static let authenticationAsked: Condition = Condition(
        seen: "authentication is asked for", unseen: "no authentication is asked for"
    )
    .unless(lastStepTook: "password", "scan")
    static let textShown: Condition = Condition(
        seen: "the screen shows <TEXT>", unseen: "the screen does not show <TEXT>")
    static let scanOffered: Condition = Condition(check: "a scan is on offer", deny: "no scan is on offer")
    static let scanWouldOpen: Condition = Condition(
        check: "a scan would open the vault", deny: "a scan would not open the vault")
    static let keyExists: Condition = Condition(
        check: "the app's biometric key exists", deny: "the app's biometric key is gone")
    static let inFront: Condition = Condition(
        make: "the app is in front", check: "the app is in front", unmake: "the user goes to the home screen",
        deny: "the app is not in front")
    static let enrolled: Condition = Condition(
        check: "the owner is enrolled", unmake: "all enrollments are removed", deny: "all enrollments are removed")
    static let scanMatches: Condition = Condition(
        make: "the prompt is shown; the owner is scanned",
        check: "the vault is open; the last unlock was by a scan", unmake: "a scan fails",
        deny: "ERR-107-030 is shown", kind: .outcome)
    static let auditServiceUp: Condition = Condition(
        make: "the audit service comes back", unmake: "the audit service goes down")
    static let permitted: Condition = Condition(
        state: "Face ID permission is allowed", opposite: "Face ID permission is denied")

    /// A phone that lacks one kind of sensor is taken to have none.
    static func sensor(_ device: String) -> Condition { Condition(state: device, opposite: "a phone with no sensor") }

    /// Under Given, either name stands for whichever sensor the phone has.
    static func working(_ device: String) -> Condition {
        Condition(
            make: "check preflight answers success", check: device + "; preflight answers success",
            unmake: "a phone with no sensor", deny: "a phone with no sensor")
    }

    /// A button, a field or the like, by its text.
    static func shown(_ part: String) -> Condition {
        Condition(seen: "the screen shows the \(part) <TEXT>", unseen: "the screen does not show the \(part) <TEXT>")
    }

    /// It can be checked, and has no negation.
    static func only(_ check: String) -> Condition { Condition(check: check) }
}
