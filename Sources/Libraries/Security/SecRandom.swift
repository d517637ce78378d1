// swift-format-ignore-file: AlwaysUseLowerCamelCase

import TestPhone

public typealias SecRandomRef = OpaquePointer

public var kSecRandomDefault: SecRandomRef! { nil }

/// In a test the bytes are the operating system's. In a guest they come from the phone's seed, so that a run repeats.
@discardableResult
public func SecRandomCopyBytes(_ generator: SecRandomRef?, _ count: Int, _ bytes: UnsafeMutableRawPointer) -> Int32 {
    guard count >= 0 else { return errSecParam }
    UnsafeMutableRawBufferPointer(start: bytes, count: count).copyBytes(from: CurrentPhone.phone.randomBytes(count))
    return errSecSuccess
}
