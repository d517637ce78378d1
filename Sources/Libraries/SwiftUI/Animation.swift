/// How views would move to a new state. The phone's screen has no motion, so none changes what is seen.
public struct Animation: Sendable {
    public static let `default`: Animation = Animation()
    public static let linear: Animation = Animation()
    public static let easeIn: Animation = Animation()
    public static let easeOut: Animation = Animation()
    public static let easeInOut: Animation = Animation()
    public static let spring: Animation = Animation()

    public static func linear(duration: Double) -> Animation { linear }
    public static func easeIn(duration: Double) -> Animation { easeIn }
    public static func easeOut(duration: Double) -> Animation { easeOut }
    public static func easeInOut(duration: Double) -> Animation { easeInOut }
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825) -> Animation { spring }
}

/// As on an iPhone, the change itself is made at once.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try body()
}
