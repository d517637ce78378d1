import Basics
import Wire

/// An hour's allowance of registrations, which fills again at an even pace. All clients share it.
struct RegistrationBudget: Sendable {
    /// "That address is taken" tells who has an account, so it costs as much as this many new ones.
    static let costOfTakenAddress: Int = 30

    private var isFullAt: Milliseconds = 0

    func requireRoom(perHour limit: Int, at now: Milliseconds) throws(Problem) {
        let wait = isFullAt - now - (.hours(1) - .hours(1) / limit)
        guard wait <= 0 else { throw .throttled("Too many registrations. Wait, then try again.", for: wait) }
    }

    /// It may overdraw, by an hour at most, since the cost is not known until the address is looked up.
    mutating func spend(_ cost: Int, perHour limit: Int, at now: Milliseconds) {
        isFullAt = max(isFullAt, now) + min(cost, limit) * (.hours(1) / limit)
    }
}
