import PD107
import Simulation
import Text
import Vocabulary

/// A check of the vocabulary that a person can make by looking. One that is not listed here is taken for hidden.
enum VisibleCheck: Sendable {
    case onPhone(SightText)
    case text(SightText)
    /// It can be seen only while the app is on screen.
    case inApp(SightText)
    case error(AppError, isShown: Bool)
    case passwordForm(because: PasswordReason)
    case biometricSwitch(isOn: Bool)
    /// Finding out changes the app, so it can only be the last thing that a case asks for.
    case byTrying(SightText)
    case possible(Step, Bool)

    init?(_ line: Script.Line) {
        guard line.assertion?.isOfThePresent == true, !line.meaning.isGuard else { return nil }
        let found = try? Definition.read(Sentence(Qualifier.split(line.sentence).check), among: Self.definitions)
        guard let check = found ?? nil else { return nil }
        self = check
    }

    var quotesScreen: Bool {
        switch self {
        case .text: true
        default: false
        }
    }

    private static let definitions: [Definition<VisibleCheck?>] = fixed.map(Definition.init) + withValues + parts

    private static let parts: [Definition<VisibleCheck?>] = ScreenPart.allCases.map { part in
        reading("the screen shows the \(part.rawValue) {string}") { .text(.shows(text: $0)) }
    }

    private static let fixed: [(String, VisibleCheck?)] = [
        ("the phone is locked", .onPhone(.lockScreen)),
        ("the phone is unlocked", .onPhone(.phoneIsUnlocked)),
        ("the app is in front", .onPhone(.appInFront)),
        ("the app is not in front", .onPhone(.appNotInFront)),
        ("a prompt is open", .onPhone(.prompt)),
        ("the prompt is shown", .onPhone(.prompt)),
        ("no prompt is open", .onPhone(.noPrompt)),
        ("the vault is open", .inApp(.vaultIsOpen)),
        ("the app is unlocked", .inApp(.vaultIsOpen)),
        ("the vault is closed", .inApp(.vaultIsClosed)),
        ("the vault's contents are shown", .inApp(.vaultIsOpen)),
        ("the vault's contents are not shown", .inApp(.vaultIsClosed)),
        ("the app is locked", .inApp(.vaultIsClosed)),
        ("the app state is UNLOCKED", .inApp(.vaultIsOpen)),
        ("the app state is not UNLOCKED", .inApp(.vaultIsClosed)),
        ("the app state is LOCKED", .inApp(.lockedPage)),
        ("the app state is PROMPT_BIOMETRIC", .inApp(.prompt)),
        ("the app state is REQUIRE_PASSWORD", .inApp(.password)),
        ("the password is required", .inApp(.password)),
        ("the password form is shown", .inApp(.password)),
        ("the password is not required", .inApp(.noPassword)),
        ("the password form is not shown", .inApp(.noPassword)),
        ("a two-factor code is asked for", .inApp(.code)),
        ("no two-factor code is asked for", .inApp(.noCode)),
        ("authentication is asked for", .inApp(.authentication)),
        ("no authentication is asked for", .inApp(.noAuthentication)),
        ("the offer to turn on biometric unlock is shown", .inApp(.offer)),
        ("the offer to turn on biometric unlock is not shown", .inApp(.noOffer)),
        ("the security settings are shown", .inApp(.securityPage)),
        ("the security settings are not shown", .inApp(.noSecurityPage)),
        ("an error is shown", .inApp(.error)),
        ("no error is shown", .inApp(.noError)),
        ("nobody is signed in", .inApp(.signedOut)),
        ("biometric unlock is ENABLED", .biometricSwitch(isOn: true)),
        ("biometric unlock is set up", .biometricSwitch(isOn: true)),
        ("biometric unlock is in use", .biometricSwitch(isOn: true)),
        ("biometric unlock is DISABLED", .biometricSwitch(isOn: false)),
        ("biometric unlock is off", .biometricSwitch(isOn: false)),
        ("biometric unlock was revoked", .biometricSwitch(isOn: false)),
        ("a scan is on offer", .inApp(.scanOffered)),
        ("another try is allowed", .inApp(.scanOffered)),
        ("no scan is on offer", .inApp(.noScanOffered)),
        ("no other try is allowed", .inApp(.noScanOffered)),
        ("the password would open the vault", .inApp(.passwordOffered)),
        ("the holder's scan would not open the vault", .byTrying(.scanOpensNothing)),
        ("a scan would open the vault", .byTrying(.scanOpens)),
        ("a scan would not open the vault", .byTrying(.scanOpensNothing)),
    ]

    private static let withValues: [Definition<VisibleCheck?>] = [
        reading("the screen shows {string}") { .text(.shows(text: $0)) },
        reading("the screen does not show {string}") { .text(.lacks(text: $0)) },
        reading("{word} is shown") { .error(try Choice.named($0, Phrase("an error", "une erreur")), isShown: true) },
        reading("{word} is not shown") {
            .error(try Choice.named($0, Phrase("an error", "une erreur")), isShown: false)
        },
        reading("the password is required because of {word}") {
            .passwordForm(
                because: try Choice.among(PasswordReason.allCases, $0, Phrase("a reason", "un motif"), name: \.name))
        },
        reading("{string} is possible") { try possibility(of: Step($0), is: true) },
        reading("{string} is not possible") { try possibility(of: Step($0), is: false) },
    ]

    private static func reading(_ pattern: String, _ build: @escaping @Sendable (String) throws -> VisibleCheck?)
        -> Definition<VisibleCheck?>
    {
        Definition(pattern, as: pattern) { try build($0[0]) }
    }

    private static func possibility(of step: Step, is isPossible: Bool) -> VisibleCheck? {
        switch step.action {
        case .errand(.bringAbout(.promptShown)): .inApp(isPossible ? .scanOffered : .noScanOffered)
        case .errand(.bringAbout(.passwordForm)) where isPossible: .inApp(.passwordOffered)
        default: step.obstacle(in: .english) == nil && !step.action.isSetup ? .possible(step, isPossible) : nil
        }
    }
}
