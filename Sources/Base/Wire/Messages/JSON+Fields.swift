import Basics

/// Required members of a message. Each refusal names the member and what it should be.
extension JSON {
    package init(message bytes: Bytes) throws(Problem) {
        do { self = try JSON(parsing: bytes) } catch {
            throw Problem(.malformed, "The body is not usable JSON: \(error.cause).")
        }
    }

    package func has(_ name: String) -> Bool { self[name] != nil }

    /// The limit counts code points, as JSON Schema does.
    package func text(_ name: String, limit: Int = 254) throws(Problem) -> String {
        guard let text = self[name]?.string, !text.isEmpty,
            text.utf8.count <= limit || text.unicodeScalars.count <= limit
        else {
            throw Self.wants(name, "a string of 1 to \(limit) characters")
        }
        return text
    }

    package func hex(_ name: String, size: ClosedRange<Int>) throws(Problem) -> Bytes {
        guard let bytes = self[name]?.bytes, size.contains(bytes.count) else {
            if size.count == 1 { throw Self.wants(name, "\(size.lowerBound) bytes in hex") }
            throw Self.wants(name, "\(size.lowerBound) to \(size.upperBound) bytes in hex")
        }
        return bytes
    }

    package func count(_ name: String) throws(Problem) -> Int {
        guard let value = self[name]?.integer, value >= 0 else { throw Self.wants(name, "a whole number from 0") }
        return value
    }

    package func object(_ name: String) throws(Problem) -> JSON {
        guard let value = self[name], value.members != nil else { throw Self.wants(name, "an object") }
        return value
    }

    package func choice<Value: RawRepresentable<String> & CaseIterable>(_ name: String) throws(Problem) -> Value {
        guard let value = self[name]?.string.flatMap(Value.init(rawValue:)) else {
            throw Self.wants(name, "one of " + Value.allCases.map(\.rawValue).joined(separator: ", "))
        }
        return value
    }

    private static func wants(_ name: String, _ kind: String) -> Problem {
        Problem(.malformed, "The member \"\(name)\" must be \(kind).")
    }
}
