extension Rule {
    /// Opening, leaving and locking the app.
    @_optimize(none) static var inApp: [Rule] {
        [
            Rule(
                """
                \(Shape.anyone) (open (App | It) [in Phone] | return [to | in] (App | It) | comeBack | resume App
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
                "App \(Shape.is) (close | kill)",
                Condition(make: "the app is force-quit", check: "the app is force-quit")),
            Rule(
                "\(Shape.done("restart", to: "App")) | App restart",
                does: "the app is force-quit; the user opens the app"),
            Rule("\(Shape.user) (lock (App | Vault) | close Vault)", does: "the user locks the vault"),
            Rule("(App | Vault | State) (\(Shape.is) lock | lock) | Vault \(Shape.is) close", .appUnlocked.opposite),
            Rule("(App | Vault | State) (\(Shape.is) unlock | unlock) | Vault (\(Shape.is) open | open)", .appUnlocked),
            Rule(
                "\(Shape.reached("Home")) | \(Shape.shown("Vault | Notes"))",
                Condition(
                    make: "the app is unlocked; check the vault's contents are shown",
                    check: "the vault's contents are shown", deny: "the vault's contents are not shown",
                    isObserved: true,
                    kind: .sight)),
            Rule(
                "Stranger [can | have] see (Vault | Notes)",
                Condition(
                    seen: "the vault's contents are shown; the entry guarantee is broken",
                    unseen: "the vault's contents are not shown")),
            Rule(
                "\(Shape.anyone) leave App and [User] return [[to | in] (App | It)]",
                does: "<holder> leaves the app; <holder> opens the app"),
            Rule(
                "\(Shape.user) (open | go [to | in] | access [to] | read) (Settings | 'Settings')",
                does: "the user opens the security settings"),
            Rule(
                "\(Shape.reached("Settings")) | Settings \(Shape.is) open",
                Condition(
                    make: "the security settings are shown", check: "the security settings are shown",
                    deny: "the security settings are not shown", kind: .sight)),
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
    }

    /// Texts and buttons, on any screen.
    @_optimize(none) static var onScreen: [Rule] {
        [
            Rule(
                """
                \(Shape.anyone) (tap [in] | choose) [Element | Toggle] TEXT [Element | Toggle] [(in | of) (Screen
                | AtLogin | AtPrompt)]
                | [Element] TEXT [Element] \(Shape.is) (tap | choose)
                """,
                does: "<holder> taps <TEXT>"),
            Rule("\(Shape.anyone) enter TEXT in [Element] TEXT [Element]", does: "<holder> types <TEXT> into <TEXT>"),
            Rule("\(Shape.anyone) enter TEXT in PasswordForm", does: "<holder> enters the password <TEXT>"),
            Rule(
                """
                \(Shape.shown("[Message] TEXT [Message]"))
                | Screen contain TEXT
                | Message be TEXT
                | (System | Message) say TEXT
                | User \(Shape.is) (say | offer) [by | with] [Message] TEXT [Message]
                | User [can] read TEXT
                | User get Message TEXT
                """,
                .textShown),
            Rule(
                """
                \(Shape.shown("Error TEXT | TEXT Error"))
                | Error (be | say) TEXT
                | User [have] get (Error TEXT | TEXT Error)
                """,
                Condition(seen: "the screen shows the error <TEXT>", unseen: "the screen does not show <TEXT>")),
            Rule(
                """
                \(Shape.shown("Button TEXT | TEXT Button"))
                | Button (be | say) TEXT
                | User \(Shape.is) offer (Button TEXT | TEXT Button)
                """,
                .shown("button")),
            Rule(Shape.shown("Field TEXT | TEXT Field"), .shown("field")),
            Rule("\(Shape.shown("Title TEXT | TEXT Title")) | Title (be | say) TEXT", .shown("title")),
            Rule(Shape.shown("Switch TEXT | TEXT Switch"), .shown("switch")),
            Rule(
                """
                \(Shape.shown("[Error | Message] ERROR [Error]"))
                | Error be ERROR
                | [Error] ERROR [Error] (\(Shape.is) (raise | return | detect) | [have] occur)
                | User [have] get [Error] ERROR [Error]
                """,
                Condition(seen: "<ERROR> is shown", unseen: "<ERROR> is not shown")),
            Rule(
                "\(Shape.shown("Error")) | User [have] get Error | Error [have] occur",
                Condition(seen: "an error is shown", unseen: "no error is shown")),
            Rule("\(Shape.user) (dismiss | close) Error", does: "the user dismisses the error"),
        ]
    }
}
