import Foundation
import TestPhone

extension Clocks {
    /// The timer's date is one of these clocks'.
    public func add(_ timer: Timer, to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        guard phoneTime != nil else { return runLoop.add(timer, forMode: mode) }
        let isMain = runLoop === RunLoop.main || (runLoop === RunLoop.current && MainQueue.isCurrent)
        guard isMain else {
            noteUse(of: "a Timer on another thread than the main one")
            timer.fireDate = realDate(of: timer.fireDate)
            return runLoop.add(timer, forMode: mode)
        }
        fire(timer, after: timer.fireDate.timeIntervalSince(date))
    }

    /// A run loop runs in real time, since it may be on the thread that would take the next step.
    public func run(_ runLoop: RunLoop, until date: Date) { runLoop.run(until: realDate(of: date)) }

    public func run(_ runLoop: RunLoop, mode: RunLoop.Mode, before date: Date) -> Bool {
        runLoop.run(mode: mode, before: realDate(of: date))
    }

    private func fire(_ timer: Timer, after seconds: TimeInterval) {
        nonisolated(unsafe) let timer = timer
        let wait = wait(seconds) {
            MainQueue.add {
                timer.fire()
                if timer.isValid { fire(timer, after: timer.timeInterval) }
            }
        }
        // Its test has ended.
        if wait == nil { timer.invalidate() }
    }

    private func realDate(of date: Date) -> Date { Date() + date.timeIntervalSince(self.date) }
}
