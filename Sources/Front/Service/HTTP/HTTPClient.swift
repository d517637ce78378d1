import Basics
import CEvent
import Foundation
import Storage
import Wire

/// A blocking client on libevent. Each request has a connection of its own, so none can be stale.
package struct HTTPClient: Sendable {
    private final class Reply {
        let base: OpaquePointer? = event_base_new()
        var response: Response?

        deinit { event_base_free(base) }
    }

    package let address: String
    private let host: String
    private let port: UInt16
    private let prefix: String

    package init(url: String) throws(StorageError) {
        let uri = evhttp_uri_parse(url)
        defer { if uri != nil { evhttp_uri_free(uri) } }
        guard uri != nil, evhttp_uri_get_scheme(uri).map({ String(cString: $0) }) == "http",
            let name = evhttp_uri_get_host(uri).map({ String(cString: $0) }),
            !name.isEmpty, let port = UInt16(exactly: evhttp_uri_get_port(uri) < 0 ? 80 : evhttp_uri_get_port(uri))
        else {
            throw StorageError(FileText.notAnAddress(text: url))
        }
        address = url
        host = name
        self.port = port
        var path = evhttp_uri_get_path(uri).map { String(cString: $0) } ?? ""
        if path.hasSuffix("/") { path.removeLast() }
        prefix = path
        event_set_log_callback { _, _ in }
    }

    /// Nil if no whole answer came in time.
    package func send(_ request: Request, within limit: Milliseconds) -> Response? {
        let reply = Reply()
        let name = socketAddress(of: host.trimmingCharacters(in: CharacterSet(charactersIn: "[]")))
        // The system's resolver would block past the limit.
        let isNumeric = name.contains(":") || name.allSatisfy { $0.isNumber || $0 == "." }
        var resolver: OpaquePointer?
        if !isNumeric { resolver = evdns_base_new(reply.base, EVDNS_BASE_INITIALIZE_NAMESERVERS) }
        defer { if resolver != nil { evdns_base_free(resolver, 0) } }
        guard limit > 0, let connection = evhttp_connection_base_new(reply.base, resolver, name, port) else {
            return nil
        }
        defer { evhttp_connection_free(connection) }
        evhttp_connection_set_max_body_size(connection, 1 << 20)
        evhttp_connection_set_max_headers_size(connection, 8 << 10)
        let message = evhttp_request_new(
            { message, context in
                guard let reply = context.map({ Unmanaged<Reply>.fromOpaque($0).takeUnretainedValue() }) else { return }
                let status = message.map { Int(evhttp_request_get_response_code($0)) } ?? 0
                if status != 0 { reply.response = Response(status: status, body: body(of: message)) }
                event_base_loopbreak(reply.base)
            }, Unmanaged.passUnretained(reply).toOpaque())
        let headers = [("Host", "\(host):\(port)"), ("Connection", "close"), ("Content-Type", "application/json")]
        for (name, value) in headers + (request.token.map { [("Authorization", "Bearer " + $0.hex)] } ?? []) {
            evhttp_add_header(evhttp_request_get_output_headers(message), name, value)
        }
        evbuffer_add(evhttp_request_get_output_buffer(message), request.body, request.body.count)
        let method = if request.route.method == "GET" { EVHTTP_REQ_GET } else { EVHTTP_REQ_POST }
        guard evhttp_make_request(connection, message, method, prefix + request.route.rawValue) == 0 else { return nil }
        var deadline = timeval(tv_sec: limit / 1000, tv_usec: .init(limit % 1000 * 1000))
        event_base_loopexit(reply.base, &deadline)
        event_base_dispatch(reply.base)
        return reply.response
    }
}
