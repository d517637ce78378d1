/// Stands in for `ContinuousClock` and `SuspendingClock`, which are alike here, since the phone never sleeps.
public struct FollowingClock: Clock {
    public struct Instant: InstantProtocol, Codable {
        fileprivate let sinceBoot: Duration

        public func advanced(by span: Duration) -> Instant { Instant(sinceBoot: sinceBoot + span) }

        public func duration(to other: Instant) -> Duration { other.sinceBoot - sinceBoot }

        public static func < (left: Instant, right: Instant) -> Bool { left.sinceBoot < right.sinceBoot }
    }

    public let minimumResolution: Duration = .milliseconds(1)
    private let isTestCode: Bool

    public init(isTestCode: Bool) { self.isTestCode = isTestCode }

    public var now: Instant { reading }
    /// The same, under a name that the shadows do not hide.
    public var reading: Instant { Instant(sinceBoot: Clocks(isTestCode: isTestCode).sinceBoot) }

    public nonisolated(nonsending) func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
        try await sleep(for: now.duration(to: deadline))
    }

    public nonisolated(nonsending) func sleep(for span: Duration, tolerance: Duration? = nil) async throws {
        try await Clocks(isTestCode: isTestCode).sleep(for: span)
    }
}
