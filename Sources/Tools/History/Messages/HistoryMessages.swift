import Judging

// What this module adds to the tables of those below it.

extension ObservationText {
    static let replays: Self = Self("a run that replays", "un parcours qui peut être rejoué")
}
