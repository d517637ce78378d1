import AppInterface
import Basics
import Phone

/// A guarded call between its beginning and its answer.
struct OpenCall: Sendable {
    enum Work: Sendable {
        case evaluate(Demand)
        case keychain(KeychainRequest)
    }

    let number: Int
    let origin: GuardedCall
    let work: Work
    let authentication: Authentication
    /// It is about one of the app's own records, which no armed fault strikes.
    var isOfRecord: Bool = false

    var context: CallState.ContextKey { authentication.context.map { .named($0) } ?? .fresh(call: number) }

    /// A forged answer fools the app, and opens no item.
    var answerToForgery: CallAnswer {
        guard case .keychain = work else { return .evaluated(nil) }
        return .keychain(.errSecAuthFailed, nil)
    }
}

/// What the phone remembers of one process's guarded calls.
struct CallState: Sendable {
    enum ContextKey: Hashable {
        case named(String)
        case fresh(call: Int)
    }

    var contexts: [ContextKey: AuthenticationContext] = [:]
    /// The one whose prompt is open.
    @Boxed var waiting: OpenCall? = nil
    /// Events that the app brought on itself in the middle of another, oldest first.
    var owed: [AppEvent] = []
    var lastNumber: Int = 0
}
