import Wire

/// How one kind of sensor enrolls, and when it gives up. docs/fidelity.md has the source of each number.
package struct SensorTraits: Sendable {
    package let kind: BiometryType
    let enrollmentLimit: Int
    package var removesEnrollmentsOnlyTogether: Bool = false
    /// Whether each app needs the user's leave to use it.
    package var asksPermission: Bool = false
    /// Within one prompt, which then waits for a button.
    var missesUntilScanningStops: Int?
    /// In a row, until only the passcode will do.
    var missLimit: Int = 5
    /// In a row, until it takes no scan for 30 seconds.
    var missesPerPause: Int?

    package var exists: Bool { kind != .absent }
    package var readsFaces: Bool { kind == .faceID }
}
