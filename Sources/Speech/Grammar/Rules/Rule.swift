/// A shape of sentence, in symbols that every lexicon has, and the sentences of the vocabulary that it stands for.
///
/// A thing's symbol has a capital, and in single quotes it is that thing's name in quotes.
package struct Rule: Sendable {
    let shape: Expression
    package let condition: Condition
    /// What it stands for with "successfully", where that says more.
    package var withSuccess: String?
    /// What it stands for with "try to", where that says less.
    package var asAttempt: String?
    /// What the user did under Given has come off, so it must not pass if it did nothing.
    package var underGiven: String?

    /// The face or finger in it is not the owner's.
    private(set) var isOfSomeoneElse: Bool = false
    /// It can be possible and still not succeed.
    private(set) var mayGoWrong: Bool = false
    /// What it tries, as the vocabulary calls that in a row of failures.
    private(set) var attempt: (kind: String, fails: Bool)?

    var ofSomeoneElse: Rule {
        var rule = self
        rule.isOfSomeoneElse = true
        return rule
    }

    var fallible: Rule {
        var rule = self
        rule.mayGoWrong = true
        return rule
    }

    func trying(_ kind: String) -> Rule { attempting(kind, fails: false) }

    func failing(_ kind: String) -> Rule { attempting(kind, fails: true) }

    private func attempting(_ kind: String, fails: Bool) -> Rule {
        var rule = fallible
        rule.attempt = (kind, fails)
        return rule
    }

    init(_ shape: String, _ condition: Condition) {
        self.shape = Expression(shape)
        self.condition = condition
    }

    /// Something that is done, and so can be neither checked nor denied.
    init(
        _ shape: String, does sentences: String, successfully: String? = nil, tried: String? = nil, given: String? = nil
    ) {
        self.init(shape, Condition(make: sentences))
        withSuccess = successfully
        asAttempt = tried
        underGiven = given
    }

    /// Its parts are made once, and optimizing them would take most of this module's build.
    package static let all: [Rule] =
        (signingIn + scanning + switching).map(\.fallible) + inApp + onScreen + onPhone + inTime + onBackend
}

/// The parts that many shapes share.
enum Shape {
    static let user: String = "User [have] [try]"
    static let anyone: String = "(User | Stranger) [have] [try]"
    static let `is`: String = "[have] be [be]"
    static let biometrics: String = "(Bio | FaceID | TouchID)"
    static let face: String = "(Bio | FaceID | TouchID | Finger | GoodScan)"
    static let onPhone: String = "(in | to | from | of) (Phone | PhoneSettings)"
    static let intoApp: String = "[[to | in] (App | Vault | Account)]"
    static let intoVault: String = "[[to | in] (App | Vault | Account | Notes)]"
    static let getIn: String = "(signIn | authenticate | unlock | access | open) \(intoApp)"

    /// The user does it to the thing, or it is done.
    static func done(_ verb: String, to thing: String) -> String {
        "(\(user) (\(verb)) (\(thing)) | (\(thing)) \(Shape.is) (\(verb)))"
    }

    /// The ways to say that something is on screen.
    static func shown(_ thing: String) -> String {
        """
        (User [can | have] see (\(thing)) | User \(Shape.is) show [with] (\(thing)) | System [have] show (\(thing))
        | (\(thing)) (\(Shape.is) show | [have | be] appear) [to User] | be (\(thing))) [in (Screen | AtLogin | AtPrompt)]
        """
    }

    /// The ways to say that a page has come up.
    static func reached(_ page: String) -> String {
        "(\(shown(page)) | User (\(Shape.is) [redirect] (in | to) | land [in | to]) (\(page)))"
    }

    static func turnedOn(_ thing: String) -> String {
        "(enable (\(thing)) | turn on (\(thing)) | turn (\(thing)) [to] (on | enable))"
    }

    static func turnedOff(_ thing: String) -> String {
        "(disable (\(thing)) | turn off (\(thing)) | turn (\(thing)) [to] (off | disable))"
    }

    static let isOn: String = "\(Shape.is) (enable | [turn] [to] on)"
    static let isOff: String = "\(Shape.is) (disable | [turn] [to] off)"
}
