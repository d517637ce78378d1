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
    }

    /// An object. An absent value is left out.
    package init(_ members: KeyValuePairs<String, (any JSONRepresentable)?>) {
        self = .object(members.compactMap { name, value in value.map { Member(name: name, value: $0.json) } })
    }

    package static func list(_ elements: some Sequence<some JSONRepresentable>) -> JSON { .array(elements.map(\.json)) }

    package subscript(name: String) -> JSON? { members?.first { $0.name == name }?.value }

    package var members: [Member]? { if case .object(let members) = self { members } else { nil } }
    package var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var integer: Int? { if case .integer(let value) = self { value } else { nil } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var bytes: Bytes? { string.flatMap(Bytes.init(hex:)) }

    package func adding(_ other: JSON) -> JSON { .object((members ?? []) + (other.members ?? [])) }

    package func removing(_ names: String...) -> JSON { .object((members ?? []).filter { !names.contains($0.name) }) }
}

/// A value that can be written as JSON.
package protocol JSONRepresentable {
    var json: JSON { get }
}

extension JSON: JSONRepresentable { package var json: JSON { self } }
extension String: JSONRepresentable { package var json: JSON { .string(self) } }
extension Int: JSONRepresentable { package var json: JSON { .integer(self) } }
extension Bool: JSONRepresentable { package var json: JSON { .bool(self) } }
extension [UInt8]: JSONRepresentable { package var json: JSON { .string(hex) } }
