import Foundation
import PhoneClocks

extension NotificationCenter {
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
        AnyPublisher { receive in
            nonisolated(unsafe) let receive = receive
            let token = self.addObserver(forName: name, object: object, queue: nil) { receive($0) }
            return AnyCancellable { self.removeObserver(token as Any) }
        }
    }
}

extension Timer {
    /// A timer that has not been started. Only `autoconnect()` starts one.
    public struct TimerPublisher {
        fileprivate let interval: TimeInterval
        fileprivate let runLoop: RunLoop
        fileprivate let mode: RunLoop.Mode

        public func autoconnect() -> AnyPublisher<Date, Never> {
            AnyPublisher { receive in
                nonisolated(unsafe) let receive = receive
                let clocks = Clocks.ofLockCode
                let timer = Timer(fire: clocks.date + interval, interval: interval, repeats: true) { _ in
                    receive(clocks.date)
                }
                clocks.add(timer, to: runLoop, forMode: mode)
                return AnyCancellable(timer.invalidate)
            }
        }
    }

    /// No timer of the phone's is ever late, so any tolerance is met.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
    }
}
