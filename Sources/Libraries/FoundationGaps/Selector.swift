import Foundation
import PhoneClocks

/// A method to call on a target. Linux has no `#selector`, so the toolset writes `Selector(Self.method)` in its place.
public struct Selector: Sendable {
    private nonisolated(unsafe) let method: (_ target: AnyObject, _ sender: Any) -> Void

    public init<Target>(_ method: @escaping (Target) -> () -> Void) {
        self.method = { target, _ in method(Self.cast(target))() }
    }

    public init<Target, Sender>(_ method: @escaping (Target) -> (Sender) -> Void) {
        self.method = { target, sender in method(Self.cast(target))(Self.cast(sender)) }
    }

    // Objective-C calls a method on the thread that it is on, whatever the method's isolation.

    public init<Target>(_ method: @escaping (Target) -> @MainActor () -> Void) {
        self.init { (target: Target) in unsafeBitCast(method(target), to: (() -> Void).self) }
    }

    public init<Target, Sender>(_ method: @escaping (Target) -> @MainActor (Sender) -> Void) {
        self.init { (target: Target) in unsafeBitCast(method(target), to: ((Sender) -> Void).self) }
    }

    func call(on target: AnyObject, with sender: Any) { method(target, sender) }

    private static func cast<Wanted>(_ value: Any) -> Wanted {
        guard let wanted = value as? Wanted else {
            fatalError("A selector that needs a \(Wanted.self) was called with a \(type(of: value)).")
        }
        return wanted
    }
}

extension Timer {
    /// The timer keeps its target alive until it is invalidated.
    public convenience init(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Never?, repeats: Bool
    ) {
        nonisolated(unsafe) let target = target as AnyObject
        self.init(fire: Clocks.ofLockCode.date + timeInterval, interval: timeInterval, repeats: repeats) { timer in
            selector.call(on: target, with: timer)
        }
    }

    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Never?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: nil, repeats: repeats)
        Clocks.ofLockCode.add(timer, to: .current, forMode: .default)
        return timer
    }
}
