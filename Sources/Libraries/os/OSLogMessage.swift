import Foundation

/// Whether a value may be read in the log.
public struct OSLogPrivacy: Sendable {
    public enum Mask: Sendable { case hash, none }

    /// Nil leaves it to the value's type.
    fileprivate let isPublic: Bool?

    static let redaction: String = "<private>"

    public static let auto: OSLogPrivacy = OSLogPrivacy(isPublic: nil)
    public static let `public`: OSLogPrivacy = OSLogPrivacy(isPublic: true)
    public static let `private`: OSLogPrivacy = OSLogPrivacy(isPublic: false)
    public static let sensitive: OSLogPrivacy = OSLogPrivacy(isPublic: false)

    public static func `private`(mask: Mask) -> OSLogPrivacy { .private }
    public static func sensitive(mask: Mask) -> OSLogPrivacy { .sensitive }
}

/// A line of the log. Unless it says otherwise, numbers and booleans are shown, and all else is private.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var text: String = ""

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { text += literal }

        public mutating func appendInterpolation<Value>(_ value: Value, privacy: OSLogPrivacy = .auto) {
            let isScalar = Value.self is any Numeric.Type || Value.self == Bool.self
            if privacy.isPublic ?? isScalar {
                text += String(describing: value)
            } else {
                text += OSLogPrivacy.redaction
            }
        }
    }

    let text: String

    public init(stringLiteral text: String) { self.text = text }

    public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
