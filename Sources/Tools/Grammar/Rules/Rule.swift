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

    var ofSomeoneElse: Rule {
        var rule = self
        rule.isOfSomeoneElse = true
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

    package static let all: [Rule] = signingIn + scanning + switching + inApp + onScreen + onPhone + inTime + onBackend
}

/// What a rule says, and what its negation says. What is nil is refused.
///
/// Each is one or more sentences parted by semicolons. `<SPAN>` and its like stand for the values, `<who>` for the
/// owner or the stranger, and `<holder>` for the user or the stranger. Under `make`, "check" before a sentence makes it
/// a check.
package struct Condition: Sendable {
    /// Under Given and When.
    package var make: String?
    /// Under Then, and wherever it cannot be made.
    package var check: String?
    package var unmake: String?
    package var deny: String?
    /// It tells what the app does, so it is made only under Given.
    var isObserved: Bool = false

    var opposite: Condition {
        Condition(make: unmake, check: deny, unmake: make, deny: check, isObserved: isObserved)
    }
}

extension Condition {
    /// Both are states of the vocabulary, which the keyword brings about or checks.
    init(state: String, opposite: String) { self.init(make: state, check: state, unmake: opposite, deny: opposite) }

    init(possible step: String) { self.init(check: "\"\(step)\" is possible", deny: "\"\(step)\" is not possible") }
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
    static let getIn: String = "(signIn | authenticate | unlock | access | open) \(intoApp)"

    /// The user does it to the thing, or it is done.
    static func done(_ verb: String, to thing: String) -> String {
        "(\(user) (\(verb)) (\(thing)) | (\(thing)) \(Shape.is) (\(verb)))"
    }

    /// The ways to say that something is on screen.
    static func shown(_ thing: String) -> String {
        """
        (User [can] see (\(thing)) | User \(Shape.is) show [with] (\(thing)) | System show (\(thing))
        | (\(thing)) (\(Shape.is) show | appear) [to User] | be (\(thing))) [in (Screen | LoginScreen)]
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
