import Basics

/// JSON that keeps every member in order. Foundation's hides repeated members and has no canonical form.
package enum JSON: Sendable, Hashable {
    case null
    case bool(Bool)
    case integer(Int)
    case string(String)
    case array([JSON])
    case object([Member])

    package struct Member: Sendable, Hashable {
        package var name: String
        package var value: JSON

        package init(name: String, value: JSON) {
            self.name = name
            self.value = value
        }

        /// Most names differ in length, which is far quicker to see.
        func isNamed(_ other: String) -> Bool { name.utf8.count == other.utf8.count && name == other }
    }

    /// An object. An absent value is left out.
    package init(_ fields: Fields) { self = .object(fields.members) }

    package static func list(_ elements: some Sequence<some JSONRepresentable>) -> JSON {
        .array(elements.map { $0.json })
    }

    package subscript(name: String) -> JSON? { members?.first { $0.isNamed(name) }?.value }

    package var members: [Member]? { if case .object(let members) = self { members } else { nil } }
    package var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var integer: Int? { if case .integer(let value) = self { value } else { nil } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var bytes: Bytes? { string.flatMap(Bytes.init(hex:)) }

    package consuming func adding(_ other: JSON) -> JSON {
        guard case .object(var members) = consume self else { return .object(other.members ?? []) }
        members += other.members ?? []
        return .object(members)
    }

    package func removing(_ names: String...) -> JSON {
        var kept = members ?? []
        kept.removeAll { names.contains(where: $0.isNamed) }
        return .object(kept)
    }
}

/// What may stand as a member's value: a value that can be written, or an optional one.
package protocol JSONField {
    /// Nil leaves the member out.
    var memberValue: JSON? { get }
}

/// A value that can be written as JSON.
package protocol JSONRepresentable: JSONField {
    var json: JSON { get }
}

extension JSONRepresentable { package var memberValue: JSON? { json } }
extension Optional: JSONField where Wrapped: JSONRepresentable { package var memberValue: JSON? { self?.json } }

extension JSON: JSONRepresentable { package var json: JSON { self } }
extension String: JSONRepresentable { package var json: JSON { .string(self) } }
extension Int: JSONRepresentable { package var json: JSON { .integer(self) } }
extension Bool: JSONRepresentable { package var json: JSON { .bool(self) } }
extension [UInt8]: JSONField, JSONRepresentable { package var json: JSON { .string(hex) } }

extension JSON {
    /// An object's members as they are written in code. One whose value is nil is left out.
    package struct Fields: ExpressibleByDictionaryLiteral {
        fileprivate var members: [Member] = []

        package init(dictionaryLiteral elements: (String, any JSONField)...) {
            members.reserveCapacity(elements.count + 2)
            // By index, since taking an element out would copy its value.
            for index in elements.indices {
                guard let value = elements[index].1.memberValue else { continue }
                members.append(Member(name: elements[index].0, value: value))
            }
        }
    }
}
