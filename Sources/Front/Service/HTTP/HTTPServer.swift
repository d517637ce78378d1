import Basics
import CEvent
import Foundation
import Storage
import Wire

/// libevent's HTTP server in front of the backend, on one thread.
package final class HTTPServer {
    private static let bodyLimit: Int = 64 << 10
    private static let headerLimit: Int = 8 << 10
    private static let idleSeconds: Int32 = 5

    private let service: BackendService
    private let log: (String) -> Void
    private let base: OpaquePointer? = event_base_new()
    private let http: OpaquePointer?
    private let connections: Connections
    package private(set) var url: String = ""

    package init(service: BackendService, host: String, port: UInt16, log: @escaping (String) -> Void)
        throws(StorageError)
    {
        self.service = service
        self.log = log
        event_set_log_callback { _, _ in }
        http = evhttp_new(base)
        connections = Connections(base: base)
        evhttp_set_bevcb(
            http,
            { _, connections in
                connections.flatMap { Unmanaged<Connections>.fromOpaque($0).takeUnretainedValue().open() }
            },
            Unmanaged.passUnretained(connections).toOpaque())
        evhttp_set_max_body_size(http, Self.bodyLimit)
        evhttp_set_max_headers_size(http, Self.headerLimit)
        evhttp_set_timeout(http, Self.idleSeconds)
        // Every method reaches the handler, which answers 405 where libevent would answer 501.
        evhttp_set_allowed_methods(http, .max)
        errno = 0
        guard let socket = evhttp_bind_socket_with_handle(http, socketAddress(of: host), port) else {
            let cause = if errno == 0 { "no such address" } else { String(cString: strerror(errno)) }
            throw StorageError(
                "Cannot listen on \(host) port \(port): \(cause). Choose another --host or --port; --port 0 takes any free one."
            )
        }
        Self.limitBuffers(of: evhttp_bound_socket_get_fd(socket))
        // With no descriptor left, accepting would spin until a stalled connection times out.
        evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(socket)) { _, _ in usleep(20_000) }
        let hostInURL = if host.contains(":") { "[\(host)]" } else { host }
        url = "http://\(hostInURL):\(Self.port(of: evhttp_bound_socket_get_fd(socket)))"
        evhttp_set_gencb(
            http,
            { request, server in
                server.map { Unmanaged<HTTPServer>.fromOpaque($0).takeUnretainedValue() }?.answer(request)
            },
            Unmanaged.passUnretained(self).toOpaque())
    }

    /// Until SIGTERM or SIGINT. `ready` is called once those are caught.
    package func run(ready: () throws -> Void) rethrows {
        let signals = [SIGTERM, SIGINT].map { number in
            event_new(
                base, number, Int16(EV_SIGNAL), { _, _, base in event_base_loopbreak(OpaquePointer(base)) },
                UnsafeMutableRawPointer(base))
        }
        for event in signals { event_add(event, nil) }
        try ready()
        event_base_dispatch(base)
        for event in signals { event_free(event) }
        connections.dropAll()
        evhttp_free(http)
        event_base_free(base)
    }

    private func answer(_ request: OpaquePointer?) {
        let method = Self.method(of: request)
        let received = RequestHeaders(of: request)
        let answer = answer(to: request, method: method, headers: received)
        let response = answer.response
        let headers = evhttp_request_get_output_headers(request)
        for (name, value) in answer.headers.sorted(by: <) { evhttp_add_header(headers, name, value) }
        // libevent does not read the body of a HEAD or a TRACE, and would take it for the next request.
        let hasUnreadBody = received.announcesBody && method != "GET" && method != "POST"
        if hasUnreadBody || received.ambiguity != nil { evhttp_add_header(headers, "Connection", "close") }
        if method != "HEAD" {
            evbuffer_add(evhttp_request_get_output_buffer(request), response.body, response.body.count)
        }
        let buffers = evhttp_connection_get_bufferevent(evhttp_request_get_connection(request))
        evhttp_send_reply(request, Int32(response.status), answer.reasonPhrase, nil)
        connections.noteAnswer(on: buffers)
        // Refusals only, and only words of our own: a path or a body may hold a secret.
        if let problem = response.problem {
            log("\(method) \(answer.route?.rawValue ?? "(unknown route)") \(response.status) \(problem.rawValue)")
        }
    }

    private func answer(to request: OpaquePointer?, method: String, headers: RequestHeaders) -> HTTPAnswer {
        let path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request)).map { String(cString: $0) } ?? ""
        if let problem = headers.ambiguity ?? refusal(ofOriginIn: headers) {
            return HTTPAnswer(response: problem.response, route: Route(rawValue: path))
        }
        guard let route = Route(rawValue: path), !route.needsDemoAccounts || service.servesDemoAccounts else {
            return HTTPAnswer(response: Problem(.notFound, "There is no such route.").response, route: nil)
        }
        guard route.allowedMethods.contains(method) else {
            let problem = Problem(.wrongMethod, "This route takes \(route.method).")
            return HTTPAnswer(response: problem.response, route: route)
        }
        let token = headers.bearerToken
        let response = service.respond(
            to: Request(route, bytes: body(of: request), token: token.flatMap(Bytes.init(hex:))))
        return HTTPAnswer(response: response, route: route, hadToken: token != nil)
    }

    private func refusal(ofOriginIn headers: RequestHeaders) -> Problem? {
        guard headers.isFromOrigin(otherThan: url) else { return nil }
        return Problem(.foreignOrigin, "This server takes no request from another site's page. Send no Origin header.")
    }

    private static func method(of request: OpaquePointer?) -> String {
        switch evhttp_request_get_command(request) {
        case EVHTTP_REQ_GET: "GET"
        case EVHTTP_REQ_HEAD: "HEAD"
        case EVHTTP_REQ_POST: "POST"
        default: "other"
        }
    }

    /// Connections inherit it. Otherwise the system would hold megabytes for a client that does not read.
    private static func limitBuffers(of descriptor: Int32) {
        var size = Int32(bodyLimit)
        for buffer in [SO_RCVBUF, SO_SNDBUF] {
            setsockopt(descriptor, SOL_SOCKET, buffer, &size, socklen_t(MemoryLayout<Int32>.size))
        }
    }

    private static func port(of descriptor: Int32) -> UInt16 {
        // The port lies at the same place in an IPv4 and an IPv6 address.
        var address = sockaddr_in6()
        var size = socklen_t(MemoryLayout<sockaddr_in6>.size)
        _ = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { getsockname(descriptor, $0, &size) }
        }
        return UInt16(bigEndian: address.sin6_port)
    }
}

/// What a request or a response has received.
func body(of message: OpaquePointer?) -> Bytes {
    let buffer = evhttp_request_get_input_buffer(message)
    var bytes = Bytes(zeros: evbuffer_get_length(buffer))
    evbuffer_remove(buffer, &bytes, bytes.count)
    return bytes
}
