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
        schedule(timer)
    }

    public func fireDate(of timer: Timer) -> Date { timer.fireDate }

    public func move(_ timer: Timer, to date: Date) {
        timer.fireDate = date
        if phoneTime != nil { schedule(timer) }
    }

    /// A run loop runs in real time, since it may be on the thread that would take the next step.
    public func run(_ runLoop: RunLoop, until date: Date) { runLoop.run(until: realDate(of: date)) }

    public func run(_ runLoop: RunLoop, mode: RunLoop.Mode, before date: Date) -> Bool {
        runLoop.run(mode: mode, before: realDate(of: date))
    }

    private func schedule(_ timer: Timer) {
        nonisolated(unsafe) let timer = timer
        let due = timer.fireDate
        let wait = wait(due.timeIntervalSince(date)) {
            MainQueue.perform {
                // A timer that has been moved has another wait.
                guard timer.fireDate == due else { return }
                timer.fire()
                if timer.isValid, timer.fireDate == due { move(timer, to: date + timer.timeInterval) }
            }
        }
        // Its test has ended.
        if wait == nil { timer.invalidate() }
    }

    private func realDate(of date: Date) -> Date { Date() + date.timeIntervalSince(self.date) }
}
