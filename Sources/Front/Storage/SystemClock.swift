import Foundation

/// The real time, which the core never reads for itself.
package enum SystemClock {
    /// Since 1970.
    package static var milliseconds: Int { Int(Date().timeIntervalSince1970 * 1000) }
}
