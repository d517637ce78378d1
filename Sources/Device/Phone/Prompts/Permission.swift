/// The installed app's leave to use Face ID.
package struct Permission: Sendable {
    package enum Answer: Int, Sendable { case notAsked, allowed, denied }

    package var answer: Answer = .allowed
    /// Otherwise the run began with it given, and no install is ever asked.
    private var isAskedAtFirstUse: Bool = false

    package init() {}

    /// Preflight succeeds before the question is put.
    package var isDenied: Bool { answer == .denied }

    package mutating func askAtFirstUse() {
        isAskedAtFirstUse = true
        answer = .notAsked
    }

    mutating func forgetApp() {
        if isAskedAtFirstUse { answer = .notAsked }
    }

    var afterErase: Permission {
        var fresh = self
        fresh.answer = .allowed
        fresh.forgetApp()
        return fresh
    }
}
