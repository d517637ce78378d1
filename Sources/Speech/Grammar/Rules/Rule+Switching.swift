extension Rule {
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
