import Basics

/// The bytes of a request or an answer. It keeps the JSON that they were written from, which spares parsing them back.
package struct Payload: Sendable, Equatable {
    package let bytes: Bytes
    private var source: JSON?

    package init(bytes: Bytes) { self.bytes = bytes }

    init(_ json: JSON) {
        bytes = json.serialized
        source = json
    }

    /// Without that JSON, for whoever keeps it long.
    package var bare: Payload { Payload(bytes: bytes) }

    package func message() throws(Problem) -> JSON {
        if let source { return source }
        return try JSON(message: bytes)
    }

    package static func == (left: Payload, right: Payload) -> Bool { left.bytes == right.bytes }
}
