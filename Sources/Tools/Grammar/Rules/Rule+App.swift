extension Rule {
    /// Opening, leaving and locking the app.
    static let inApp: [Rule] = [
        Rule(
            """
            \(Shape.anyone) (open (App | It) [in Phone] | return [to | in] (App | It) | resume App
            | put App [back] (to | in) Foreground)
            | App (return | go) (to | in) Foreground
            | App (\(Shape.is) resume | resume)
            """,
            does: "<holder> opens the app"),
        Rule("App (\(Shape.is) open | \(Shape.is) [put] (in | to) Foreground | open)", .inFront),
        Rule(
            "App \(Shape.is) run",
            Condition(make: "the app is in front", unmake: "the app is force-quit", deny: "the app is force-quit")),
        Rule(
            "\(Shape.anyone) reopen (App | It) | App \(Shape.is) reopen",
            does: "<holder> goes to the home screen; <holder> opens the app"),
        Rule(
            "\(Shape.anyone) (leave App | background App | put App (to | in) Background | turn to OtherApp)",
            does: "<holder> leaves the app"),
        Rule(
            "App (\(Shape.is) ([put] (in | to) Background | background) | go (in | to) Background)",
            Condition(make: "the app is in the background", check: "the app is in the background")),
        Rule("\(Shape.user) (close | kill) App", does: "the app is force-quit"),
        Rule(
            "App \(Shape.is) (close | kill)", Condition(make: "the app is force-quit", check: "the app is force-quit")),
        Rule(
            "\(Shape.done("restart", to: "App")) | App restart", does: "the app is force-quit; the user opens the app"),
        Rule("\(Shape.user) (lock (App | Vault) | close Vault)", does: "the user locks the vault"),
        Rule("(App | Vault | State) (\(Shape.is) lock | lock) | Vault \(Shape.is) close", .appUnlocked.opposite),
        Rule("(App | Vault | State) (\(Shape.is) unlock | unlock) | Vault (\(Shape.is) open | open)", .appUnlocked),
        Rule(
            "\(Shape.reached("Home")) | \(Shape.shown("Vault | Notes"))",
            Condition(
                make: "the app is unlocked; check the vault's contents are shown",
                check: "the vault's contents are shown", deny: "the vault's contents are not shown", isObserved: true)),
        Rule(
            "\(Shape.anyone) leave App and return [[to | in] (App | It)]",
            does: "<holder> leaves the app; <holder> opens the app"),
        Rule(
            "\(Shape.user) (open | go [to | in] | access [to] | read) (Settings | 'Settings')",
            does: "the user opens the security settings"),
        Rule(
            "\(Shape.reached("Settings")) | Settings \(Shape.is) open",
            Condition(
                make: "the security settings are shown", check: "the security settings are shown",
                deny: "the security settings are not shown")),
        Rule("\(Shape.user) (close | leave) Settings", does: "the user closes the security settings"),
        Rule("\(Shape.user) (open | read) Note", does: "the user reads a note"),
        Rule("\(Shape.done("reinstall", to: "App"))", does: "the app is reinstalled"),
        Rule("\(Shape.user) (uninstall | remove) App", does: "the app is uninstalled"),
        Rule(
            "App \(Shape.is) (uninstall | remove)",
            Condition(state: "the app is uninstalled", opposite: "the app is installed")),
        Rule("\(Shape.user) install App", does: "the app is installed"),
        Rule(
            "App \(Shape.is) install [in Phone]",
            Condition(state: "the app is installed", opposite: "the app is uninstalled")),
        Rule("\(Shape.done("update", to: "App"))", does: "the app is updated"),
        Rule("\(Shape.user) open Switcher", does: "the app switcher opens"),
        Rule(
            "(State [App] | App State | App) (\(Shape.is) | go | return) [in | to] [State] STATE [State]",
            Condition(check: "the app state is <STATE>", deny: "the app state is not <STATE>")),
        Rule(
            "(State [App] | App State | App) (\(Shape.is) | go) [in | to | by] [State] MOMENT [State]",
            .only("the app went through <MOMENT>")),
    ]

    /// Texts and buttons, on any screen.
    static let onScreen: [Rule] = [
        Rule(
            """
            \(Shape.anyone) (tap [in] | choose) [Element | Toggle] TEXT [Element | Toggle] [(in | of) (Screen
            | LoginScreen | Prompt)]
            | [Element] TEXT [Element] \(Shape.is) (tap | choose)
            """,
            does: "<holder> taps <TEXT>"),
        Rule("\(Shape.anyone) enter TEXT in [Element] TEXT [Element]", does: "<holder> types <TEXT> into <TEXT>"),
        Rule("\(Shape.anyone) enter TEXT in PasswordForm", does: "<holder> enters the password <TEXT>"),
        Rule(
            """
            \(Shape.shown("[Element | Toggle | Error] TEXT [Toggle] [Element | Error]"))
            | Screen contain TEXT
            | (Error | Element) be TEXT
            | (System | Element | Error) say TEXT
            | User \(Shape.is) (say | offer) [by | with] [Element] TEXT [Element]
            | User [can] read TEXT
            """,
            Condition(check: "the screen shows <TEXT>", deny: "the screen does not show <TEXT>")),
        Rule(
            """
            \(Shape.shown("[Error | Element] ERROR [Error]"))
            | Error be ERROR
            | [Error] ERROR [Error] (\(Shape.is) (raise | detect) | occur)
            | User get [Error] ERROR [Error]
            """,
            Condition(check: "<ERROR> is shown", deny: "<ERROR> is not shown")),
        Rule(
            "User get (Error | Element) TEXT",
            Condition(check: "the screen shows <TEXT>", deny: "the screen does not show <TEXT>")),
        Rule(
            "\(Shape.shown("Error")) | User get Error", Condition(check: "an error is shown", deny: "no error is shown")
        ),
        Rule("\(Shape.user) (dismiss | close) Error", does: "the user dismisses the error"),
    ]
}
