import AppInterface
import Basics
import Wire

/// A call from a guest to the phone. docs/guest-protocol.md defines each.
package enum GuestCall: Sendable, Equatable {
    case signIn(password: String)
    case accountStatus
    case containerStatus
    case canEvaluatePolicy(LAPolicy)
    case guarded(GuardedCall)
    case invalidate(context: String)
    case contextState(context: String)
    case setTimer(id: String, after: Milliseconds)
    case randomBytes(count: Int)
    case postNotification(text: String, link: String?)

    package static let mostRandomBytes: Int = 65_536

    package init(method: String, params json: JSON?) throws(ProtocolError) {
        let params = try Parameters(ofCall: method, json)
        switch method {
        case "account.signIn": self = .signIn(password: try params.text("password"))
        case "account.status": self = .accountStatus
        case "container.status": self = .containerStatus
        case "la.canEvaluatePolicy": self = .canEvaluatePolicy(try params.policy())
        case "la.evaluatePolicy": self = .guarded(try .evaluatePolicy(params.policy(), Authentication(params)))
        case "la.evaluateAccessControl":
            let control = try params.required("accessControl", AccessControl.shape, AccessControl.init)
            self = .guarded(.evaluateAccessControl(control, try Authentication(params)))
        case "la.invalidate": self = .invalidate(context: try params.text("context"))
        case "la.contextState": self = .contextState(context: try params.text("context"))
        case "keychain.add": self = .guarded(.keychain(.add(try params.dictionary("attributes"))))
        case "keychain.copyMatching": self = .guarded(.keychain(.copyMatching(try params.dictionary("query"))))
        case "keychain.delete": self = .guarded(.keychain(.delete(try params.dictionary("query"))))
        case "keychain.update":
            self = .guarded(.keychain(try .update(params.dictionary("query"), to: params.dictionary("attributes"))))
        case "timer.set":
            self = try .setTimer(id: params.text("id"), after: params.required("after", "a number", \.integer))
        case "notification.post":
            self = try .postNotification(text: params.text("text"), link: params.optional("url", "a string", \.string))
        case "random.bytes":
            let range = 0...Self.mostRandomBytes
            self = .randomBytes(
                count: try params.required("count", "a number from 0 to \(range.upperBound)") { member in
                    guard let count = member.integer, range.contains(count) else { return nil }
                    return count
                })
        default: throw ProtocolError(unknownMethod: method)
        }
    }

    /// The method and the params of its request.
    package var json: JSON {
        func request(_ method: String, _ params: JSON) -> JSON { JSON(["method": method, "params": params]) }
        return switch self {
        case .signIn(let password): request("account.signIn", JSON(["password": password]))
        case .accountStatus: request("account.status", .object([]))
        case .containerStatus: request("container.status", .object([]))
        case .canEvaluatePolicy(let policy): request("la.canEvaluatePolicy", JSON(["policy": policy.rawValue]))
        case .guarded(.evaluatePolicy(let policy, let authentication)):
            request("la.evaluatePolicy", JSON(["policy": policy.rawValue]).adding(authentication.json))
        case .guarded(.evaluateAccessControl(let control, let authentication)):
            request("la.evaluateAccessControl", JSON(["accessControl": control.json]).adding(authentication.json))
        case .guarded(.keychain(.add(let item))): request("keychain.add", JSON(["attributes": item.json]))
        case .guarded(.keychain(.copyMatching(let query))):
            request("keychain.copyMatching", JSON(["query": query.json]))
        case .guarded(.keychain(.delete(let query))): request("keychain.delete", JSON(["query": query.json]))
        case .guarded(.keychain(.update(let query, let changes))):
            request("keychain.update", JSON(["query": query.json, "attributes": changes.json]))
        case .invalidate(let context): request("la.invalidate", JSON(["context": context]))
        case .contextState(let context): request("la.contextState", JSON(["context": context]))
        case .setTimer(let id, let delay): request("timer.set", JSON(["id": id, "after": delay]))
        case .postNotification(let text, let link): request("notification.post", JSON(["text": text, "url": link]))
        case .randomBytes(let count): request("random.bytes", JSON(["count": count]))
        }
    }
}

extension Parameters {
    fileprivate func policy() throws(ProtocolError) -> LAPolicy {
        try choice("policy", among: LAPolicy.allCases.map { ($0.rawValue, $0) })
    }

    fileprivate func dictionary(_ name: String) throws(ProtocolError) -> ItemDictionary {
        try ItemDictionary(members: required(name, "an object", \.members))
    }
}

extension Authentication {
    init(_ params: Parameters) throws(ProtocolError) {
        let seconds = try params.optional("reuseSeconds", "a number", \.integer) ?? 0
        self.init(
            context: try params.optional("context", "a string", \.string),
            reuse: .seconds(min(max(0, seconds), 86_400)),
            mayPrompt: try params.optional("interactionNotAllowed", "true or false", \.bool) != true,
            titles: PromptTitles(
                given: try params.optional("reason", "a string", \.string),
                fallback: try params.optional("fallbackTitle", "a string", \.string),
                cancel: try params.optional("cancelTitle", "a string", \.string)))
    }

    var json: JSON {
        JSON([
            "context": context, "reuseSeconds": (reuse + 999) / 1000, "interactionNotAllowed": !mayPrompt,
            "reason": titles?.reason?.english, "fallbackTitle": titles?.fallback?.english,
            "cancelTitle": titles?.cancel?.english,
        ])
    }
}
