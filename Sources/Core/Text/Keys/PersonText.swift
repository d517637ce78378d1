/// The people, and the ways in which they get in.
package enum PersonText: Sendable, Hashable {
    case owner, partner, stranger, password, passcode, forgedAnswer, reusedMatch, nothing
    case scan(of: Phrase)
}
