import Basics
import Wire

/// A message that the guest protocol does not allow. The text says what was wrong with it.
package struct ProtocolError: Error, Sendable, Equatable {
    package let cause: String
    /// JSON-RPC has an answer for this one, so the guest goes on.
    package private(set) var isOfUnknownMethod: Bool = false

    package init(_ cause: String) { self.cause = cause }

    init(unknownMethod method: String) {
        cause = "there is no call \"\(method.prefix(60))\""
        isOfUnknownMethod = true
    }
}

/// The members of one object in a message. A null counts as left out.
package struct Parameters {
    /// What the object is called in an error.
    private let owner: String
    private let json: JSON

    package init(_ json: JSON?, of owner: String) throws(ProtocolError) {
        self.owner = owner
        self.json = if let json, json != .null { json } else { .object([]) }
        guard self.json.members != nil else { throw ProtocolError("\(owner) must be a JSON object") }
    }

    /// JSON-RPC lets params be a list, and some libraries send an empty one for none. No call takes any by position.
    package init(ofCall method: String, _ json: JSON?) throws(ProtocolError) {
        let named = if json?.elements == nil { json } else { JSON.null }
        try self.init(named, of: String(method.prefix(60)))
    }

    package subscript(name: String) -> JSON? {
        guard let member = json[name], member != .null else { return nil }
        return member
    }

    package func optional<Value>(_ name: String, _ kind: @autoclosure () -> String, _ read: (JSON) -> Value?)
        throws(ProtocolError)
        -> Value?
    {
        guard let member = self[name] else { return nil }
        guard let value = read(member) else { throw ProtocolError("\"\(name)\" of \(owner) must be \(kind())") }
        return value
    }

    package func required<Value>(_ name: String, _ kind: @autoclosure () -> String, _ read: (JSON) -> Value?)
        throws(ProtocolError)
        -> Value
    {
        guard let value = try optional(name, kind(), read) else {
            throw ProtocolError("\(owner) needs \"\(name)\", which is \(kind())")
        }
        return value
    }

    package func text(_ name: String) throws(ProtocolError) -> String { try required(name, "a string", \.string) }

    package func choice<Value>(_ name: String, among choices: [(String, Value)]) throws(ProtocolError) -> Value {
        var kind: String { "one of " + choices.map(\.0).joined(separator: ", ") }
        return try required(name, kind) { member in choices.first { $0.0 == member.string }?.1 }
    }

    package func optionalChoice<Value>(_ name: String, among choices: [(String, Value)]) throws(ProtocolError) -> Value?
    {
        guard self[name] != nil else { return nil }
        return try choice(name, among: choices)
    }
}

extension JSON {
    package static func base64(_ bytes: Bytes?) -> JSON { bytes.map { .string($0.base64) } ?? .null }

    package var base64Bytes: Bytes? { string.flatMap(Bytes.init(base64:)) }

    /// One line of JSON-RPC 2.0.
    package static func line(id: JSON, _ rest: JSON) -> Bytes {
        JSON(["jsonrpc": "2.0", "id": id]).adding(rest).serialized + [UInt8(ascii: "\n")]
    }
}
