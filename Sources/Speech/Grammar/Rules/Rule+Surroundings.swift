extension Rule {
    /// The phone, its sensor and its network.
    @_optimize(none) static var onPhone: [Rule] {
        [
            Rule(
                "(User (have | [be] use | be in) | Phone be) AndroidPhone",
                Condition(make: "an Android phone", check: "an Android phone")),
            Rule(
                "Phone (support | have | \(Shape.is) [with | Capability]) FaceID [Capability] | [User (have | use)] Phone with FaceID",
                .sensor("an iPhone with Face ID")),
            Rule(
                "Phone (support | have | \(Shape.is) [with | Capability]) TouchID [Capability] | [User (have | use)] Phone with TouchID",
                .sensor("an iPhone with Touch ID")),
            Rule(
                """
                Phone (support | have | \(Shape.is) with) (Bio [Capability] | Sensor)
                | [User (have | use)] Phone with (Bio | Sensor)
                | Bio \(Shape.is) (available | support) \(Shape.onPhone)
                """,
                Condition(
                    check: "the phone has a sensor", unmake: "a phone with no sensor", deny: "a phone with no sensor")
            ),
            Rule(
                "[User (have | use)] Phone without (\(Shape.biometrics) | Sensor)",
                Condition(make: "a phone with no sensor", check: "a phone with no sensor")),
            Rule("FaceID \(Shape.is) (available | support) \(Shape.onPhone)", .working("an iPhone with Face ID")),
            Rule("TouchID \(Shape.is) (available | support) \(Shape.onPhone)", .working("an iPhone with Touch ID")),
            Rule(
                "\(Shape.biometrics) \(Shape.is) available",
                Condition(
                    make: "check preflight answers success", check: Condition.scanOffered.check,
                    unmake: "a phone with no sensor", deny: Condition.scanOffered.deny)),
            Rule(
                "Sensor \(Shape.is) available",
                Condition(
                    make: "the sensor is repaired", check: "preflight answers success", unmake: "the sensor breaks",
                    deny: "preflight answers biometryNotAvailable")),
            Rule("Sensor (\(Shape.is) broken | fail)", does: "the sensor breaks"),
            Rule(
                """
                \(Shape.face) \(Shape.is) enroll [\(Shape.onPhone)]
                | (User | Phone) have (\(Shape.face) enroll | enroll \(Shape.face)) [\(Shape.onPhone)]
                | Phone have (\(Shape.face) configure | configure \(Shape.face))
                | User have configure \(Shape.face) \(Shape.onPhone)
                | \(Shape.biometrics) \(Shape.is) configure \(Shape.onPhone)
                """,
                .enrolled),
            // The owner takes the phone back, since whoever enrolls holds it.
            Rule(
                """
                \(Shape.done("add | enroll", to: "NewScan")) [\(Shape.onPhone)]
                | \(Shape.done("add", to: "Finger")) [\(Shape.onPhone)]
                """,
                does: "the partner enrolls; the owner takes the phone"
            ).ofSomeoneElse,
            Rule("Partner [have] enroll [Finger] [\(Shape.onPhone)]", does: "the partner enrolls"),
            Rule("Partner [have] signIn \(Shape.intoApp)", does: "the partner signs in"),
            Rule("\(Shape.anyone) (go | return) to Home", does: "<holder> goes to the home screen"),
            Rule(
                "(\(Shape.done("change", to: "Enrollments | Finger")) | Enrollments [have] change) [\(Shape.onPhone)]",
                does: "the partner enrolls; the owner takes the phone"),
            Rule("Stranger [have] (add | enroll) (NewScan | Finger) [\(Shape.onPhone)]", does: "the stranger enrolls"),
            Rule(
                "\(Shape.done("remove", to: "all (Finger | Enrollments | Bio) | Enrollments")) [\(Shape.onPhone)]",
                does: "all enrollments are removed"),
            Rule("\(Shape.done("remove", to: "Finger")) [\(Shape.onPhone)]", does: "the owner's enrollment is removed"),
            Rule(
                "Stranger [have] (take | have | get) Phone | Phone \(Shape.is) steal | Stranger [have] steal Phone",
                does: "the stranger takes the phone"),
            Rule("\(Shape.user) take Phone [back]", does: "the owner takes the phone"),
            Rule("\(Shape.done("restart", to: "Phone")) | Phone [have] restart", does: "the phone restarts"),
            Rule("\(Shape.anyone) lock Phone", does: "<holder> locks the phone"),
            Rule(
                "\(Shape.anyone) (unlock Phone [with Passcode] | enter Passcode)", does: "<holder> enters the passcode"),
            Rule(
                "\(Shape.anyone) unlock Phone with \(Shape.face)", does: "check the phone is locked; <who> is scanned",
                successfully: "check the phone is locked; <who> is scanned; check the phone is unlocked"),
            Rule(
                "Phone (\(Shape.is) lock | lock)",
                Condition(make: "the user locks the phone", check: "the phone is locked", deny: "the phone is unlocked")
            ),
            Rule("Phone \(Shape.is) unlock", Condition(check: "the phone is unlocked", deny: "the phone is locked")),
            Rule("\(Shape.anyone) enter WrongPasscode [NUMBER times]", does: "<holder> enters a wrong passcode")
                .failing(
                    "passcode"),
            Rule("\(Shape.done("remove | disable", to: "Passcode"))", does: "the passcode is removed"),
            Rule("\(Shape.done("change", to: "Passcode"))", does: "the passcode is changed"),
            Rule("\(Shape.done("erase", to: "Phone"))", does: "the phone is erased"),
            Rule("\(Shape.done("backUp", to: "Phone"))", does: "the phone is backed up"),
            Rule(
                "\(Shape.done("restore", to: "Backup")) (in | to) NewPhone",
                does: "the backup is restored to a new phone"),
            Rule("\(Shape.user) (open | go [to | in]) PhoneSettings", does: "the user opens the phone's settings"),
            Rule("Permission \(Shape.is) allow", .permitted),
            Rule("Permission \(Shape.is) (deny | revoke)", .permitted.opposite),
            Rule("\(Shape.user) (deny | revoke) Permission", does: "Face ID permission is denied"),
            Rule(
                """
                (User | Phone | App) (\(Shape.is) | go | return) [back] online
                | Network (\(Shape.is) (available | restore | back | on) | return)
                | ((User | Phone) have | be) Network
                """,
                .online),
            Rule(
                """
                (User | Phone | App) (\(Shape.is) | go) [in] offline
                | Network (\(Shape.is) (lose | broken | off | disable) | go broken)
                | (User | Phone) [have] lose Network
                """,
                .online.opposite),
            Rule(
                """
                \(Shape.user) (\(Shape.turnedOn("Airplane")) | \(Shape.turnedOff("Network")))
                | Airplane \(Shape.is) (enable | [turn] on)
                """,
                Condition(make: "the phone is offline")),
            Rule(
                """
                \(Shape.user) (\(Shape.turnedOff("Airplane")) | \(Shape.turnedOn("Network")) | restore Network)
                | Airplane \(Shape.isOff)
                """,
                Condition(make: "the phone is online")),
            Rule("KeychainWrite [be] fail", does: "the next keychain write fails"),
            Rule("KeychainDelete [be] fail", does: "keychain deletes fail"),
            Rule("Counter \(Shape.is) corrupt", does: "the failure counter is edited"),
        ]
    }

    /// Waiting, and the clock.
    @_optimize(none) static var inTime: [Rule] {
        [
            Rule(
                """
                SPAN [Inactivity] ([have] | \(Shape.is)) pass
                | \(Shape.user) wait [for] SPAN
                | after SPAN [Inactivity]
                | SPAN later
                """,
                does: "<SPAN> pass"),
            Rule(
                "((User | App | Phone) \(Shape.is) | \(Shape.user) leave (App | Phone)) idle [for] SPAN",
                does: "<SPAN> pass"),
            Rule(
                "(User [have] (use | open) App | App \(Shape.is) (use | open)) (for | in) SPAN",
                Condition(unmake: "the user goes to the home screen; <SPAN> pass")),
            Rule(
                """
                (\(Shape.user) (leave App [in Background] | background App | put App (to | in) Background)
                | User \(Shape.is) away) [for] SPAN
                """,
                does: "the user goes to the home screen; <SPAN> pass"),
            Rule(
                "App (\(Shape.is) ([put] (in | to) Background | background) | go (in | to) Background) [for] SPAN",
                does: "the app is in the background; <SPAN> pass"),
            Rule(
                "\(Shape.user) (return [[to | in] App] | reopen App) (after SPAN [Inactivity] | SPAN later)",
                does: "the user goes to the home screen; <SPAN> pass; the user opens the app"),
            Rule(
                "\(Shape.user) open App (after SPAN [Inactivity] | SPAN later)",
                does: "the user goes to the home screen; <SPAN> pass; the user opens the app"),
            Rule(
                """
                (\(Shape.user) (move Clock back | move back Clock | rewind Clock) | Clock \(Shape.is) (move back
                | rewind)) [by] SPAN
                """,
                does: "the clock is set back <SPAN>"),
            Rule(
                """
                (\(Shape.user) (move Clock forward | move forward Clock | advance Clock)
                | Clock \(Shape.is) (move forward | advance)) [by] SPAN
                """,
                does: "the clock is set forward <SPAN>"),
        ]
    }

    /// The account and the audit trail.
    @_optimize(none) static var onBackend: [Rule] {
        [
            Rule(
                "(\(Shape.done("change", to: "Password")) | Password [have] change) [(in | from | with) Web]",
                Condition(make: "the password is changed on the web")),
            Rule("Account \(Shape.is) (suspend | lock | block) [by Admin]", .suspended),
            Rule("Account \(Shape.is) (reinstate | unlock) [by Admin]", .suspended.opposite),
            Rule("Admin [have] (suspend | lock | block) Account", does: "the account is suspended"),
            Rule("Admin [have] (reinstate | unlock) Account", does: "the account is reinstated"),
            Rule(
                "Admin [have] (force | require) Reset | Reset \(Shape.is) (force | require) [by Admin]",
                does: "a password reset is forced"),
            Rule(
                "Suspicion \(Shape.is) detect [in Account] | Admin [have] detect Suspicion",
                does: "suspicious activity is reported"),
            Rule("AuditService (\(Shape.is) (available | back | restore) | return)", .auditServiceUp),
            Rule("AuditService (\(Shape.is) (broken | offline) | go broken)", .auditServiceUp.opposite),
            Rule(
                "[new] [Event] EVENT [Event] \(Shape.is) log [in AuditLog] | System [have] log [Event] EVENT [Event]",
                Condition(
                    check: "the app recorded at least 1 <EVENT>", deny: "the app recorded 0 <EVENT>", kind: .event)),
            Rule(
                "[precisely] NUMBER [Event] EVENT [Event] \(Shape.is) log [in AuditLog] | System [have] log NUMBER [Event] EVENT [Event]",
                Condition(check: "the app recorded <NUMBER> <EVENT>", kind: .event)),
            Rule(
                "AuditLog contain [Event] EVENT [Event]",
                Condition(check: "the app recorded at least 1 <EVENT>", deny: "the app recorded 0 <EVENT>")),
            Rule("AuditLog contain NUMBER [Event] EVENT [Event]", .only("the app recorded <NUMBER> <EVENT>")),
            Rule(
                "[Event] EVENT [Event] \(Shape.is) send [to (Server | AuditService)] | (Server | AuditService) get [Event] EVENT [Event]",
                Condition(
                    check: "the backend holds at least 1 <EVENT>", deny: "the backend holds 0 <EVENT>", kind: .event)),
            Rule(
                "(Server | AuditService) [have] contain [Event] EVENT [Event]",
                Condition(check: "the backend holds at least 1 <EVENT>", deny: "the backend holds 0 <EVENT>")),
            Rule("[Event] EVENT [Event] \(Shape.is) queue", .only("the audit queue holds <EVENT>")),
            Rule(
                "Event \(Shape.is) queue [in Phone]",
                Condition(check: "some audit events are waiting", deny: "0 audit events are waiting")),
            Rule(
                "Event \(Shape.is) send [to (Server | AuditService)]",
                Condition(check: "the backend holds some audit events; every audit event was delivered", kind: .event)),
            Rule("all Event \(Shape.is) send [to (Server | AuditService)]", .only("every audit event was delivered")),
            Rule(
                "Queue \(Shape.is) send",
                Condition(check: "every audit event was delivered", deny: "some audit events are waiting")),
            Rule(
                "Queue \(Shape.is) empty",
                Condition(check: "0 audit events are waiting", deny: "some audit events are waiting")),
            Rule("[all] Event \(Shape.is) signed", .only("every audit event was delivered; the audit log verifies")),
        ]
    }
}
