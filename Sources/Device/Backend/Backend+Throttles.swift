import Basics
import Wire

/// Each way of guessing has a count of its own, so that a throttled phone can still have its password changed.
package enum Guess: String, Sendable {
    case password, code
    case webPassword = "web"

    package func key(for identity: String) -> String { rawValue + " " + identity }
}

/// Counts failed logins, slows them down, and records a bounded number of them.
extension Backend {
    func requireNoThrottle(on guess: Guess, of identity: String, at now: Milliseconds) throws(Problem) {
        let wait = try store.throttle(guess.key(for: identity)).until - now
        guard wait <= 0 else { throw .throttled("Too many wrong tries. Wait, then try again.", for: wait) }
    }

    mutating func countWrong(_ guess: Guess, of identity: String, reason: String, at now: Milliseconds) throws(Problem)
    {
        let throttle = try count(guess.key(for: identity), at: now)
        guard try activeAccount(identity) != nil else { return try noteUnknownAddress(at: now) }
        try noteFailure(throttle, of: identity, reason: reason, at: now)
        guard throttle.deservesRecord, throttle.until > now else { return }
        try note(ServerEvent(.loginThrottled, of: identity, reason: reason, attemptCount: throttle.wrongCount, at: now))
    }

    /// A login whose password was right is counted for the ledger alone.
    mutating func noteRefusal(of identity: String, reason: String, at now: Milliseconds) throws(Problem) {
        try noteFailure(count(Self.refusalKey(for: identity), at: now), of: identity, reason: reason, at: now)
    }

    /// Ends the run of failures. The record tells how long it was.
    mutating func noteLogin(by guess: Guess, of identity: String, on deviceID: String?, at now: Milliseconds)
        throws(Problem)
    {
        let failures = try clearThrottle(on: guess, of: identity)
        try clear(Self.refusalKey(for: identity))
        let purpose = guess == .webPassword ? "change-password" : nil
        try note(
            ServerEvent(.loginSucceeded, of: identity, on: deviceID, reason: purpose, attemptCount: failures, at: now))
    }

    /// Returns the count that it had.
    @discardableResult
    mutating func clearThrottle(on guess: Guess, of identity: String) throws(Problem) -> Int {
        try clear(guess.key(for: identity))
    }

    private static func refusalKey(for identity: String) -> String { "refused " + identity }

    /// Anyone can make addresses up, and people type passwords for them. So they share one count and have no name.
    private mutating func noteUnknownAddress(at now: Milliseconds) throws(Problem) {
        let key = "unknown"
        let until = try store.throttle(key).until
        if until > 0, now - until > .days(1) { try clear(key) }
        try noteFailure(count(key, at: now), of: nil, reason: "no-such-account", at: now)
    }

    private mutating func count(_ key: String, at now: Milliseconds) throws(Problem) -> Throttle {
        let throttle = try store.throttle(key).afterWrongTry(at: now)
        try store.save(throttle, for: key)
        return throttle
    }

    @discardableResult
    private mutating func clear(_ key: String) throws(Problem) -> Int {
        let throttle = try store.throttle(key)
        if throttle != Throttle() { try store.save(Throttle(), for: key) }
        return throttle.wrongCount
    }

    private mutating func noteFailure(_ run: Throttle, of identity: String?, reason: String, at now: Milliseconds)
        throws(Problem)
    {
        guard run.deservesRecord else { return }
        try note(ServerEvent(.loginFailed, of: identity, reason: reason, attemptCount: run.wrongCount, at: now))
    }
}
