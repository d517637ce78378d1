// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import FoundationGaps
import PhoneClocks

@_exported import class AppLife.UIApplication
@_exported import class AppLife.UIScene

/// The seconds since the phone started.
public func CACurrentMediaTime() -> CFTimeInterval { Clocks.ofLockCode.uptime }
