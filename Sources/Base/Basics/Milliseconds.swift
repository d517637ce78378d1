/// Every span and instant in the simulator is a whole number of these.
package typealias Milliseconds = Int

extension Int {
    package static func seconds(_ count: Int) -> Milliseconds { count * 1000 }
    package static func minutes(_ count: Int) -> Milliseconds { count * 60_000 }
    package static func hours(_ count: Int) -> Milliseconds { count * 3_600_000 }
    package static func days(_ count: Int) -> Milliseconds { count * 86_400_000 }
}
