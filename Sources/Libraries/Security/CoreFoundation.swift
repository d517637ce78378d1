// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import FoundationGaps

// Linux has no toll-free bridging, so each CF type is the Foundation class that it would bridge to.

public typealias CFTypeRef = AnyObject
public typealias CFString = NSString
public typealias CFData = NSData
public typealias CFDate = NSDate
public typealias CFNumber = NSNumber
public typealias CFBoolean = NSNumber
public typealias CFArray = NSArray
public typealias CFDictionary = NSDictionary
public typealias CFMutableDictionary = NSMutableDictionary
public typealias CFError = NSError
public typealias CFIndex = Int
public typealias CFOptionFlags = UInt
public typealias OSStatus = Int32

/// There is only the default one.
public final class CFAllocator: Sendable {}

public let kCFAllocatorDefault: CFAllocator! = nil
public let noErr: OSStatus = 0

public var kCFBooleanTrue: CFBoolean! { NSNumber(value: true) }
public var kCFBooleanFalse: CFBoolean! { NSNumber(value: false) }
public var kCFBundleIdentifierKey: CFString! { NSString(string: "CFBundleIdentifier") }

public func CFErrorGetDomain(_ error: CFError!) -> CFString! { error.map { NSString(string: $0.domain) } }

public func CFErrorGetCode(_ error: CFError!) -> CFIndex { error?.code ?? 0 }

public func CFErrorCopyUserInfo(_ error: CFError!) -> CFDictionary! { error.map { $0.userInfo as NSDictionary } }

public func CFErrorCopyDescription(_ error: CFError!) -> CFString! {
    error.map { NSString(string: $0.localizedDescription) }
}

public func CFEqual(_ left: CFTypeRef!, _ right: CFTypeRef!) -> Bool { (left as? NSObject)?.isEqual(right) ?? false }
