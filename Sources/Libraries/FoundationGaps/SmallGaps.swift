// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Foundation
import PhoneClocks

// What lock code takes from an iPhone's Foundation, and Linux lacks.

public typealias AutoreleasingUnsafeMutablePointer = UnsafeMutablePointer

public typealias CFTimeInterval = Double
public typealias CFAbsoluteTime = Double

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Clocks.ofLockCode.date.timeIntervalSinceReferenceDate }

extension NSError {
    /// Lets `NSError()` compile. An extension cannot declare an initializer with no parameter at all.
    public convenience init(placeholder: Void = ()) { self.init(domain: "", code: 0) }
}

extension NSMutableDictionary {
    public func setValue(_ value: Any?, forKey key: String) { self[key] = value }
}

extension String {
    /// A test has no string tables, so the text is the key.
    public init(localized key: String, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil) {
        self = key
    }
}

// swift-format-ignore: AvoidRetroactiveConformances
/// A constant and its `String` are then the same key of an `[AnyHashable: Any]`.
extension NSString: @retroactive _HasCustomAnyHashableRepresentation {
    public func _toCustomAnyHashable() -> AnyHashable? { AnyHashable(String(self)) }
}
