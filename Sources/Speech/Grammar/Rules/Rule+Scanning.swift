extension Rule {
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
}
