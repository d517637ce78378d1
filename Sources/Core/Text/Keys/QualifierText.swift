/// The words that may follow a check. Scenarios are read by them, so they must not be reworded.
package enum QualifierText: Sendable, Hashable {
    case throughout, atNoPoint, inTheWindow, earlier, again, newly, byItself, atOnce, inSight, onceLooked
    case window(steps: Int)
    indirect case meaning(of: QualifierText)
}
