import Basics

/// Stolen Device Protection: where the phone is, and the security delay that someone may have started.
package struct TheftProtection: Sendable {
    package struct Delay: Sendable {
        /// Whose match started it, and who must match again when it is over.
        package let person: Person
        /// It runs on through a restart, and setting the clock does not shorten it.
        package fileprivate(set) var left: Milliseconds = .hours(1)
    }

    package var isOn: Bool = false
    package var isAwayFromFamiliarPlaces: Bool = false
    package private(set) var delay: Delay?

    /// The same setting and place, for a phone that has just been erased.
    var afterErase: TheftProtection { TheftProtection(isOn: isOn, isAwayFromFamiliarPlaces: isAwayFromFamiliarPlaces) }

    /// Starting it again does not put that person back to the beginning.
    mutating func startDelay(by person: Person) {
        if delay?.person != person { delay = Delay(person: person) }
    }

    mutating func advance(by span: Milliseconds) {
        guard let left = delay?.left else { return }
        delay?.left = max(0, left - span)
    }
}

extension Phone {
    /// Whether the enrollments, the passcode and erasing are behind the security delay now.
    ///
    /// A real phone has the protection only with a passcode and someone enrolled.
    package var guardsChanges: Bool {
        theftProtection.isOn && theftProtection.isAwayFromFamiliarPlaces && enclave.hasPasscode && sensor.hasEnrollments
    }

    /// The delay that counts. It is nil once whoever started it is no longer enrolled, and so cannot match again.
    package var securityDelay: TheftProtection.Delay? {
        guard guardsChanges, let delay = theftProtection.delay, sensor.enrolled.contains(delay.person) else {
            return nil
        }
        return delay
    }

    package mutating func startSecurityDelay(scanning person: Person) {
        if enclave.sensor.match(person) { theftProtection.startDelay(by: person) }
    }
}
