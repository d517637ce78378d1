import Basics

/// The enclave's matcher. Its count is the phone's own, across apps and the lock screen.
package struct Sensor: Sendable {
    let traits: SensorTraits
    private var templates: [Bytes] = []
    /// Whose templates those are, oldest first. Someone may have several.
    package private(set) var enrollments: [Person] = []
    /// Each of those people once, in `Person`'s order.
    package private(set) var enrolled: [Person] = []
    package private(set) var missCount: Int = 0
    /// What is left of Android's 30-second lockout.
    package private(set) var pause: Milliseconds = 0
    package var isBroken: Bool = false

    init(traits: SensorTraits) { self.traits = traits }

    package var hasEnrollments: Bool { !templates.isEmpty }
    package var isFull: Bool { templates.count >= traits.enrollmentLimit }
    package var isWorking: Bool { traits.exists && !isBroken }
    package var missLimit: Int { traits.missLimit }
    package var needsPasscode: Bool { missCount >= missLimit }
    package var isLockedOut: Bool { needsPasscode || pause > 0 }
    package var canScan: Bool { isWorking && hasEnrollments && !isLockedOut }

    mutating func match(_ person: Person) -> Bool {
        guard canScan else { return false }
        if templates.contains(person.template) {
            resetCount()
            return true
        }
        miss()
        return false
    }

    mutating func miss() {
        missCount += 1
        guard let missesPerPause = traits.missesPerPause, !needsPasscode else { return }
        if missCount.isMultiple(of: missesPerPause) { pause = .seconds(30) }
    }

    mutating func resetCount() {
        missCount = 0
        pause = 0
    }

    mutating func advance(by span: Milliseconds) { pause = max(0, pause - span) }

    mutating func setEnrolled(_ people: [Person]) {
        templates = people.map(\.template)
        enrollments = people
        enrolled = Person.allCases.filter(people.contains)
    }
}
