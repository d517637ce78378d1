import Sentences

/// What a rule says, and what its negation says. What is nil is refused.
///
/// Each is one or more sentences parted by semicolons. `<SPAN>` and its like stand for the values, `<who>` for the
/// owner or the stranger, `<holder>` for the user or the stranger, and `<scan>` for their scan. Under `make`, "check"
/// before a sentence makes it a proviso.
package struct Condition: Sendable {
    /// What a tense or a word such as "still" does to it.
    enum Kind: Sendable {
        case state
        /// Something is on screen, or is asked for.
        case sight
        /// Something was recorded or sent.
        case event
        /// How the last attempt went.
        case outcome
        /// One may try once more. "Again" is part of that, and "immediately" is before any backoff.
        case retry
    }

    /// Under Given and When.
    package var make: String?
    /// Under Then, and wherever it cannot be made.
    package var check: String?
    package var unmake: String?
    package var deny: String?
    /// It tells what the app does, so it is made only under Given.
    var isObserved: Bool = false
    var kind: Kind = .state
    /// For "is not asked": what the last step must not have taken either.
    var unasked: String?
    /// Its check is the denial of a rule's.
    var isOpposite: Bool = false

    var opposite: Condition {
        Condition(
            make: unmake, check: deny, unmake: make, deny: check, isObserved: isObserved, kind: kind, unasked: unasked,
            isOpposite: !isOpposite)
    }

    func unless(lastStepTook attempts: String...) -> Condition {
        var condition = self
        condition.unasked = attempts.map { "the last step took no " + $0 }.joined(separator: "; ")
        return condition
    }
}

extension Condition {
    /// Both are states of the vocabulary, which the keyword brings about or checks.
    init(state: String, opposite: String) { self.init(make: state, check: state, unmake: opposite, deny: opposite) }

    init(possible step: String) { self.init(check: "\"\(step)\" is possible", deny: "\"\(step)\" is not possible") }

    init(seen: String, unseen: String) { self.init(check: seen, deny: unseen, kind: .sight) }
}

/// What the words of time and manner make of a check.
extension Condition {
    func checks(as phrasing: Phrasing) -> [String]? {
        guard let sentences = check?.sentences else { return nil }
        switch kind {
        case .event: return checks(ofEvent: sentences, as: phrasing)
        case .retry where phrasing.isByItself: return nil
        case .retry where phrasing.isAtOnce:
            return ["\"the prompt is shown\" is \("not ".only(if: isOpposite))possible"]
        case .retry where phrasing.clause.markers.isDisjoint(with: [.noLonger, .anymore, .still, .yet]):
            return sentences
        case .retry: return checks(ofState: sentences, as: phrasing.without(.again))
        case .outcome where phrasing.clause.isNegated && !phrasing.isNoLonger && !phrasing.clause.says(.still):
            if phrasing.isByItself || phrasing.isAtOnce || phrasing.clause.says(.yet) { return nil }
            // "Did not fail" is more than "succeeded in the end".
            if isOpposite { return sentences }
            return sentences + ["the app recorded 0 BIOMETRIC_AUTH_FAILURE (in the window)"]
        case .state, .sight, .outcome: return checks(ofState: sentences, as: phrasing)
        }
    }

    private var isAbsence: Bool { kind == .sight && isOpposite }

    private func checks(ofState sentences: [String], as phrasing: Phrasing) -> [String]? {
        let contrary = deny?.sentences.first.map(Self.whetherInFrontOrNot)
        if phrasing.isNoLonger {
            // To have happened once more must not pass for the earlier time.
            let now = phrasing.isNotAgain ? checks(ofState: sentences, as: phrasing.without(.again)) : sentences
            guard let now, let contrary else { return nil }
            return now + [Qualifier.adding([.earlier], to: contrary)]
        }
        if phrasing.clause.says(.still) || phrasing.deniesEvent {
            if isAbsence { return contrary.map { sentences + [Qualifier.adding([.atNoPoint], to: $0)] } }
            guard phrasing.clause.isNegated || Self.manner(of: phrasing).isEmpty else { return nil }
            return sentences.flatMap(Self.lasting)
        }
        if isAbsence { return sentences + (unasked?.sentences ?? []) }
        var qualifiers = Self.manner(of: phrasing)
        if qualifiers.isEmpty, kind == .sight, phrasing.isPast { qualifiers = [.inTheWindow] }
        return [Qualifier.adding(qualifiers, to: sentences[0])] + sentences.dropFirst()
    }

    /// The window has one, or none. With "again" or "no longer", an earlier step had one too.
    private func checks(ofEvent sentences: [String], as phrasing: Phrasing) -> [String]? {
        // "Still not" and "not yet" reach back over the whole scenario.
        if phrasing.clause.says(.still) || phrasing.clause.says(.yet) {
            guard phrasing.clause.isNegated else { return nil }
            return sentences
        }
        let manner = phrasing.clause.isNegated ? [] : Self.manner(of: phrasing)
        var checks = [Qualifier.adding([.inTheWindow] + manner, to: sentences[0])] + sentences.dropFirst()
        if phrasing.isNoLonger {
            guard let earlier = deny?.sentences.first else { return nil }
            checks.append(earlier)
        }
        return checks
    }

    private static func manner(of phrasing: Phrasing) -> [Qualifier] {
        var qualifiers: [Qualifier] = []
        if phrasing.clause.says(.again) { qualifiers.append(.again) }
        if phrasing.isByItself { qualifiers.append(.byItself) }
        if phrasing.isAtOnce { qualifiers.append(.atOnce) }
        if phrasing.tellsOfChange { qualifiers.append(.newly) }
        return qualifiers
    }

    /// An app can stay unlocked in the background, but it must be in front for anyone to find that it did.
    private static func lasting(_ sentence: String) -> [String] {
        let always = whetherInFrontOrNot(sentence)
        return [sentence].only(if: always != sentence) + [Qualifier.adding([.throughout], to: always)]
    }

    private static func whetherInFrontOrNot(_ sentence: String) -> String {
        if sentence == "the app is unlocked" { "the vault is open" } else { sentence }
    }
}
