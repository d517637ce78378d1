extension Rule {
    /// Signing in and out, and the password.
    @_optimize(none) static var signingIn: [Rule] {
        [
            Rule(
                "\(Shape.user) (signIn \(Shape.intoApp) | \(Shape.getIn) with (Password | NewPassword))",
                does: "the password form is shown; the user is signed in",
                successfully: "the password form is shown; the user is signed in; check the app is unlocked"),
            Rule(
                "\(Shape.user) signIn \(Shape.intoApp) FirstTime",
                does: "check nobody is signed in; the user is signed in"),
            Rule(
                "\(Shape.user) (unlock (App | Vault) | open Vault)", does: "the owner gets in",
                successfully: "the owner gets in; check the vault is open", tried: "the owner tries a scan",
                given: "the owner gets in; check the vault is open"),
            Rule(
                "User [have] access [to] (App | Vault | Notes)",
                Condition(make: "the owner gets in", check: Condition.hasAccess.check, deny: Condition.hasAccess.deny)),
            Rule("User [have] try access [to] (App | Vault | Notes)", does: "the owner tries a scan"),
            Rule(
                "User \(Shape.is) (signIn | authenticate) \(Shape.intoApp) with \(Shape.biometrics)",
                Condition(
                    make:
                        "biometric unlock is set up; the prompt is shown; the owner is scanned; check the vault is open",
                    check: Condition.scanMatches.check)),
            Rule(
                "User \(Shape.is) (signIn | authenticate) \(Shape.intoApp) with Password",
                Condition(
                    make: "the password form is shown; the user is signed in",
                    check: "the app is unlocked; the last unlock was by the password")),
            Rule(
                "User \(Shape.is) (signIn | authenticate) \(Shape.intoApp) with \(Shape.biometrics) (enable | [turn] on)",
                Condition(make: "biometric unlock is set up", check: "the app is unlocked; biometric unlock is set up")),
            Rule(
                "User \(Shape.is) (signIn | authenticate) \(Shape.intoApp) with \(Shape.biometrics) (disable | [turn] off)",
                Condition(
                    make: "the user is signed in; biometric unlock is off",
                    check: "the app is unlocked; biometric unlock is off")),
            Rule(
                "\(Shape.anyone) \(Shape.getIn) with WrongPassword [NUMBER times]",
                does: "the password form is shown; <holder> enters a wrong password"
            ).failing("password"),
            Rule(
                "\(Shape.anyone) \(Shape.getIn) with OldPassword",
                does: "the password form is shown; <holder> enters the old password"),
            // To a tester, someone whose vault is locked is not logged in.
            Rule(
                "User \(Shape.is) (signIn | authenticate) \(Shape.intoApp) | [User be] signIn User",
                Condition(
                    make: "the user is signed in", check: "the app is unlocked", unmake: "nobody is signed in",
                    deny: "the vault is closed")),
            Rule(
                "User \(Shape.is) signOut [(of | from) (App | Account)]",
                Condition(state: "nobody is signed in", opposite: "the user is signed in")),
            Rule(
                "\(Shape.user) signOut [(of | from) (App | Account)]", does: "the user signs out",
                successfully: "the user signs out; check the vault is closed"),
            Rule(
                "\(Shape.done("enter | confirm [with]", to: "Password | NewPassword"))",
                does: "the user enters the correct password",
                successfully: "the user enters the correct password; check no error is shown"
            ).trying("password"),
            Rule(
                "\(Shape.anyone) (enter | confirm with) WrongPassword | WrongPassword \(Shape.is) enter",
                does: "<holder> enters a wrong password"
            ).failing("password"),
            Rule(
                "\(Shape.anyone) enter (WrongPassword NUMBER times | NUMBER [times] WrongPassword)",
                does: "<holder> enters a wrong password <NUMBER> times"
            ).failing("password"),
            Rule("\(Shape.anyone) enter OldPassword", does: "<holder> enters the old password"),
            Rule(
                "\(Shape.anyone) enter (Password TEXT | TEXT as Password)", does: "<holder> enters the password <TEXT>"),
            Rule(
                """
                \(Shape.anyone) (choose [to] [use | enter | signIn with] | (turn | fallBack) [to | in]
                | use) Password instead
                """,
                does: "<holder> chooses the password"),
            Rule(
                "\(Shape.anyone) (choose [to] [use | enter | signIn with] | (turn | fallBack) [to | in]) Password",
                does: "<holder> chooses the password"),
            Rule(
                "\(Shape.reached("PasswordForm")) | System fallBack [to | in] (Password | PasswordForm)", .passwordForm),
            Rule(
                """
                User \(Shape.is) ask [for | to (enter | \(Shape.getIn) with)] Password
                | Password \(Shape.is) ask
                | System [be | have] ask [User] [for | to enter] Password
                """,
                .passwordForm.unless(lastStepTook: "password")),
            Rule(
                """
                Password \(Shape.is) require
                | System [have] require Password
                | User [be | have] need (Password | (enter | use | \(Shape.getIn) with) Password) [instead]
                """,
                .passwordRequired),
            Rule("User must (enter | use | \(Shape.getIn) with) Password [instead]", .only("the password is required")),
            Rule(
                "only Password (\(Shape.is) (offer | available | allow) | can (unlock | open) (App | Vault))",
                .only("the password form is shown; a scan would not open the vault")),
            Rule(
                "User (must | need) (enter | use | \(Shape.getIn) with) NewPassword",
                .only("the password is required because of password-changed")),
            Rule(
                """
                User (must | need) (enter | use | \(Shape.getIn) with) Password [for | in | to] NextLogin
                | NextLogin (require | need) Password
                """,
                .only("a scan would not open the vault")),
            Rule(
                """
                User [be] can (enter | choose | fallBack [to | in]) Password [instead]
                | Password \(Shape.is) (offer | available)
                | (User \(Shape.is) | System) offer [to] [enter | use] Password [Element]
                """,
                Condition(possible: "the password form is shown")),
            Rule(
                "User [be] can (use | \(Shape.getIn) with) (Password | NewPassword) [instead] | Password work",
                Condition(check: "the password would open the vault", deny: "the password would not open the vault")),
            Rule(
                """
                User \(Shape.is) ask [to] (authenticate | signIn)
                | User [be] need (authenticate | signIn)
                | Authentication \(Shape.is) (ask | require)
                """,
                .authenticationAsked),
            Rule(
                "User [be] can (signIn \(Shape.intoApp) | unlock (App | Vault))",
                Condition(
                    deny: "the vault is closed; a scan would not open the vault; the password would not open the vault")
            ),
            Rule("Login (succeed | \(Shape.is) succeed)", .only("the app is unlocked (newly)")),
            Rule("Login (fail | \(Shape.is) deny)", .only("the vault is closed; authentication is asked for")),
            Rule("User must (authenticate | signIn)", .only("authentication is asked for")),
            Rule(
                "\(Shape.reached("LoginScreen"))",
                Condition(
                    make: "the app is locked; the user opens the app",
                    check: "the vault is closed; the app is in front",
                    deny: "the app is unlocked")),
            Rule(
                """
                Access \(Shape.intoVault) \(Shape.is) allow
                | User (have | get | \(Shape.is) allow) Access \(Shape.intoVault)
                | User [be] can (access | open | getInside) \(Shape.intoVault)
                """,
                .hasAccess),
            Rule(
                "Access \(Shape.intoVault) \(Shape.is) deny | (User | Stranger) \(Shape.is) deny Access \(Shape.intoVault)",
                Condition(check: Condition.hasAccess.deny, deny: "the vault is open")),
            Rule(
                "Stranger ([be] can (access | open | unlock | getInside) | getInside | (have | get) Access) \(Shape.intoVault)",
                Condition(
                    check: "the vault is open; the entry guarantee is broken", deny: Condition.hasAccess.deny)),
            Rule(
                """
                TwoFactor \(Shape.isOn) [(in | for) Account]
                | (User | Account) have TwoFactor (enable | on)
                | Account \(Shape.is) protect by TwoFactor
                """,
                Condition(make: "the account has two-factor on", check: "the account has two-factor on")),
            Rule(
                "User \(Shape.is) ask [for | to enter] Code | Code \(Shape.is) (ask | require) | User [be] need enter Code",
                Condition(seen: "a two-factor code is asked for", unseen: "no two-factor code is asked for")),
            Rule(
                "\(Shape.user) enter Code", does: "the user enters the correct two-factor code",
                successfully: "the user enters the correct two-factor code; check the vault is open"
            ).trying("code"),
            Rule("\(Shape.anyone) enter WrongCode", does: "<holder> enters the wrong two-factor code").failing("code"),
        ]
    }

    /// The prompt and its scans.
    @_optimize(none) static var scanning: [Rule] {
        [
            Rule(
                "\(Shape.anyone) (\(Shape.getIn) with | use | present) \(Shape.face) [to \(Shape.getIn)]",
                does: "<who> tries a scan",
                successfully: "the prompt is shown; <who> is scanned; check the vault is open",
                given: "the prompt is shown; the owner is scanned; check the vault is open"
            ).trying("scan"),
            Rule(
                """
                (User | Stranger) [have] try (Scan | \(Shape.biometrics))
                | \(Shape.anyone) look [to] Phone
                | \(Shape.anyone) (present | put) (Finger | GoodScan) (in | to) Sensor
                | User try with \(Shape.face)
                """,
                does: "<who> tries a scan"
            ).trying("scan"),
            Rule(
                "Stranger [have] [try] (\(Shape.getIn) with | use | present) \(Shape.face) NUMBER times",
                does: "the stranger tries a scan"),
            Rule("Stranger [have] try \(Shape.getIn) [NUMBER times]", does: "the stranger tries to get in").trying(
                "scan"),
            Rule(
                """
                (Scan | \(Shape.biometrics)) ([have] succeed | \(Shape.is) succeed)
                | Finger (\(Shape.is) recognize | succeed)
                """,
                .scanMatches
            ).trying("scan"),
            Rule(
                """
                (Sensor | \(Shape.biometrics)) recognize (User | Finger)
                | User \(Shape.is) recognize [by (Sensor | \(Shape.biometrics))]
                | \(Shape.user) succeed (Scan | \(Shape.biometrics))
                """,
                .scanMatches
            ).trying("scan"),
            Rule("(Scan | \(Shape.biometrics) | Finger) ([have] fail | \(Shape.is) deny)", .scanMatches.opposite)
                .failing(
                    "scan"),
            Rule(
                """
                User [have] fail [Scan | \(Shape.biometrics) | to \(Shape.getIn) with \(Shape.face)]
                | \(Shape.user) (\(Shape.getIn) with | use | present) WrongScan
                | (\(Shape.user) (present | put) WrongScan | WrongScan \(Shape.is) (present | put)) (in | to) Sensor
                | WrongScan \(Shape.is) (present | use)
                """,
                does: "a scan fails"
            ).failing("scan"),
            Rule(
                """
                (Scan | \(Shape.biometrics) | Finger) [have] fail NUMBER times
                | NUMBER Scan [have] fail
                | [[have] be | User have | after] NUMBER Failures [occur]
                """,
                does: "a scan fails <NUMBER> times"
            ).failing("scan"),
            Rule(
                """
                User [have] fail ([Scan | \(Shape.biometrics) | to \(Shape.getIn) with \(Shape.face)] NUMBER times
                | NUMBER times [with] (Scan | \(Shape.biometrics)) | NUMBER Scan)
                """,
                does: "a scan fails <NUMBER> times"
            ).failing("scan"),
            Rule(
                "\(Shape.user) (\(Shape.getIn) with | use | present) WrongScan NUMBER times",
                does: "a scan fails <NUMBER> times"
            ).failing("scan"),
            Rule(
                "Stranger [have] fail (Scan | \(Shape.biometrics)) NUMBER times",
                does: "the stranger takes the phone; a scan fails <NUMBER> times"),
            Rule(
                """
                \(Shape.shown("Prompt"))
                | Prompt \(Shape.is) open
                """,
                .promptShown),
            Rule(
                """
                Prompt open
                | User \(Shape.is) ask (for | to (use | present | \(Shape.getIn) with)) \(Shape.face)
                | (\(Shape.biometrics) | Scan) \(Shape.is) ask
                | System [be | have] ask [User] [for] (\(Shape.biometrics) | Scan | Finger)
                """,
                .promptShown.unless(lastStepTook: "scan")),
            Rule(
                """
                \(Shape.anyone) (cancel | dismiss | close) (Prompt | Scan | Authentication | \(Shape.biometrics))
                | User cancel
                | \(Shape.anyone) tap [in] cancel [Element] [in Prompt]
                """,
                does: "the prompt is canceled"),
            Rule(
                "Prompt \(Shape.is) (dismiss | close)",
                Condition(make: "the prompt is canceled", check: "no prompt is open (newly)", deny: "a prompt is open")),
            Rule(
                "Prompt \(Shape.is) cancel",
                Condition(make: "the prompt is canceled", check: "ERR-107-031 is shown", deny: "a prompt is open")),
            Rule(
                "(Prompt | Scan) \(Shape.is) interrupt | System interrupt (Prompt | Scan)",
                does: "the prompt is interrupted"),
            Rule(
                """
                \(Shape.anyone) tap [in] (\(Shape.biometrics) Element | Element \(Shape.biometrics))
                | \(Shape.biometrics) Element \(Shape.is) tap
                """,
                does: "<holder> asks for biometric unlock"),
            Rule(
                "User [be] can (retry | try) | Retry \(Shape.is) (allow | offer)",
                Condition(check: "another try is allowed", deny: "no other try is allowed", kind: .retry)),
            Rule(
                "User [be] can (retry | try) [with] (Scan | \(Shape.biometrics))",
                Condition(check: Condition.scanOffered.check, deny: Condition.scanOffered.deny, kind: .retry)),
            Rule(
                "\(Shape.biometrics) \(Shape.is) offer | (User \(Shape.is) | System) offer \(Shape.biometrics)",
                .scanOffered),
            Rule(
                """
                User [be] can (\(Shape.getIn) with | use) \(Shape.face) [[for | in | to] NextLogin]
                | \(Shape.biometrics) (\(Shape.is) usable | can be use | work)
                """,
                .scanWouldOpen),
            Rule(
                """
                (\(Shape.biometrics) \(Shape.is) (lockOut | block | lock) | User \(Shape.is) (lockOut | block) [(of
                | from) \(Shape.biometrics)]) after NUMBER Failures
                """,
                does: "a scan fails <NUMBER> times; check the password is required because of lockout"),
            Rule(
                """
                User \(Shape.is) (lockOut | block) [(of | from) \(Shape.biometrics)]
                | \(Shape.biometrics) \(Shape.is) (lockOut | block | lock)
                """,
                .only("the password is required because of lockout")),
            Rule(
                "Counter (\(Shape.is) [equal | reset | back] | equal | reset) [to] NUMBER",
                Condition(check: "the failure count is <NUMBER>", deny: "the failure count is not <NUMBER>")),
            Rule(
                "Counter (\(Shape.is) raise | go | raise | return) [to] NUMBER",
                Condition(check: "the failure count is <NUMBER> (newly)", deny: "the failure count is not <NUMBER>")),
            Rule(
                "Counter (\(Shape.is) reset | reset)",
                Condition(check: "the failure count is 0", deny: "the failure count is not 0")),
        ]
    }

    /// Turning biometric unlock on and off.
    @_optimize(none) static var switching: [Rule] {
        [
            Rule(
                """
                User [try] \(Shape.turnedOn("Bio | FaceID | TouchID | 'Bio' [Toggle] | Toggle ['Bio']")) [(in
                | from) Settings]
                | \(Shape.user) (turn It [to] (on | enable) | enable It) [(in | from) Settings]
                """,
                does: "the user turns biometric unlock on", successfully: "biometric unlock is set up"),
            Rule(
                """
                User [try] \(Shape.turnedOff("Bio | FaceID | TouchID | 'Bio' [Toggle] | Toggle ['Bio']")) [(in
                | from) Settings]
                | \(Shape.user) (turn It [to] (off | disable) | disable It) [(in | from) Settings]
                """,
                does: "the user turns biometric unlock off",
                successfully: "the user turns biometric unlock off; check no error is shown"),
            Rule(
                "\(Shape.user) \(Shape.turnedOn("Bio | FaceID | TouchID")) with Password",
                does: "the user turns biometric unlock on; the user enters the correct password; the owner is scanned",
                successfully: "biometric unlock is set up"),
            Rule(
                "\(Shape.user) \(Shape.turnedOn("Bio | FaceID | TouchID")) with WrongPassword",
                does: "the user turns biometric unlock on; the user enters a wrong password"),
            Rule(
                """
                ([State] \(Shape.biometrics) [State] | State | Toggle) \(Shape.isOn) [(in | for) (Settings | Account
                | App | User)]
                """,
                .biometricsOn),
            Rule(
                """
                ([State] \(Shape.biometrics) [State] | State | Toggle) \(Shape.isOff) [(in | for) (Settings | Account
                | App | User)]
                """,
                .biometricsOn.opposite),
            Rule(
                """
                User have (\(Shape.turnedOn("Bio | FaceID | TouchID")) | \(Shape.biometrics) (enable | [turn] on)) [(in
                | for) (Settings | Account | App)]
                | [User be] User with \(Shape.biometrics) enable
                """,
                .biometricsOn),
            Rule(
                "User have (\(Shape.turnedOff("Bio | FaceID | TouchID")) | \(Shape.biometrics) (disable | [turn] off))",
                .biometricsOn.opposite),
            Rule(
                "([State] \(Shape.biometrics) [State] | State | BioSession) (\(Shape.is) | go [to]) revoke",
                Condition(check: "biometric unlock was revoked", deny: "biometric unlock was not revoked")),
            Rule(
                "BioSession \(Shape.is) valid",
                Condition(check: "biometric unlock is set up", deny: "biometric unlock was revoked")),
            Rule(
                "(App | Vault) \(Shape.is) lock with \(Shape.biometrics) (enable | [turn] on)",
                Condition(
                    make: "biometric unlock is set up; the app is locked",
                    check: "biometric unlock is set up; the app is locked")),
            Rule(
                "User (must | need) (enable (\(Shape.biometrics) | It) | It enable)", .only("biometric unlock is off")),
            Rule(
                "User [be] can \(Shape.turnedOn("Bio | FaceID | TouchID"))",
                Condition(possible: "biometric unlock is set up")),
            Rule(
                """
                User \(Shape.is) (ask | offer) [to] \(Shape.turnedOn("Bio | FaceID | TouchID"))
                | System (ask | offer) [User] [to] \(Shape.turnedOn("Bio | FaceID | TouchID"))
                | \(Shape.shown("Offer"))
                """,
                Condition(
                    seen: "the offer to turn on biometric unlock is shown",
                    unseen: "the offer to turn on biometric unlock is not shown")),
            Rule("\(Shape.user) allow Offer", does: "the user accepts the offer"),
            Rule("\(Shape.user) (dismiss | deny) Offer", does: "the user dismisses the offer"),
            Rule(
                "(User can dismiss Offer | Offer can be dismiss)", Condition(possible: "the user dismisses the offer")),
            Rule("Key (\(Shape.is) (store | present) | exist) [in Keychain] | Keychain contain Key", .keyExists),
            Rule(
                "Key \(Shape.is) remove [(from | of) Keychain]",
                Condition(
                    check: "the app's biometric key is gone; the app's biometric key exists (earlier)",
                    deny: Condition.keyExists.check)),
            Rule(
                "([State] \(Shape.biometrics) [State] | State) (\(Shape.is) | go) [in | to] [State] LIFECYCLE",
                .only("biometric unlock is <LIFECYCLE>")),
        ]
    }
}
