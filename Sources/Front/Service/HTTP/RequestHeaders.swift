import CEvent
import Wire

/// All of a request's header lines. libevent by itself would take the first of two, and ask for none.
struct RequestHeaders {
    private var lines: [(name: String, value: String)] = []

    init(of request: OpaquePointer?) {
        var next = evhttp_request_get_input_headers(request).pointee.tqh_first
        while let line = next?.pointee {
            lines.append((String(cString: line.key).lowercased(), String(cString: line.value)))
            next = line.next.tqe_next
        }
    }

    var announcesBody: Bool { !framings.isEmpty }

    var bearerToken: String? {
        let words = values(of: "authorization").first?.split(separator: " ") ?? []
        guard words.count == 2, words[0].lowercased() == "bearer" else { return nil }
        return String(words[1])
    }

    /// What a proxy in front might read otherwise than we do (RFC 9112 sections 3.2, 5.1 and 6.3).
    var ambiguity: Problem? {
        guard !lines.contains(where: { $0.name.contains(where: \.isWhitespace) }) else {
            return Problem(.malformed, "A header's name must hold no space.")
        }
        let hosts = values(of: "host")
        guard hosts.count == 1, !hosts[0].isEmpty, !hosts[0].contains(where: { $0 == "," || $0.isWhitespace }) else {
            return Problem(.malformed, "Send exactly one Host header.")
        }
        let areDigits = values(of: "content-length").allSatisfy { $0.allSatisfy(\.isNumber) }
        let isChunked = values(of: "transfer-encoding").allSatisfy { $0.lowercased() == "chunked" }
        guard framings.count <= 1, areDigits, isChunked else {
            return Problem(.malformed, "Send one Content-Length, or else Transfer-Encoding: chunked.")
        }
        return nil
    }

    /// Any web page can make its reader's browser post to a local port. Host does not count, since the page chooses it.
    func isFromOrigin(otherThan own: String) -> Bool { values(of: "origin").contains { $0 != own } }

    private var framings: [String] { values(of: "content-length") + values(of: "transfer-encoding") }

    private func values(of name: String) -> [String] { lines.filter { $0.name == name }.map(\.value) }
}
