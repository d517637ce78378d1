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
}
