// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Foundation
import PhoneClocks

/// Ticks are turned into nanoseconds by this fraction.
public struct mach_timebase_info_data_t: Sendable {
    public var numer: UInt32
    public var denom: UInt32

    public init(numer: UInt32 = 0, denom: UInt32 = 0) {
        self.numer = numer
        self.denom = denom
    }
}

public let CLOCK_UPTIME_RAW: clockid_t = CLOCK_MONOTONIC_RAW

/// An iPhone ticks 24 million times a second, so code that takes ticks for nanoseconds goes as wrong here as there.
public func mach_continuous_time() -> UInt64 { UInt64((Clocks.ofLockCode.uptime * 24e6).rounded()) }

public func mach_absolute_time() -> UInt64 { mach_continuous_time() }

/// C has a struct and a function of this name, and Swift lets only the function have it.
public func mach_timebase_info() -> mach_timebase_info_data_t { mach_timebase_info_data_t() }

@discardableResult
public func mach_timebase_info(_ info: UnsafeMutablePointer<mach_timebase_info_data_t>) -> Int32 {
    info.pointee.numer = 125
    info.pointee.denom = 3
    return 0
}

public func clock_gettime_nsec_np(_ clock: clockid_t) -> UInt64 {
    let clocks = Clocks.ofLockCode
    let seconds = if clock == CLOCK_REALTIME { clocks.date.timeIntervalSince1970 } else { clocks.uptime }
    return UInt64((seconds * 1e6).rounded()) &* 1000
}
