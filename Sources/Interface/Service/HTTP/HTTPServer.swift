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
    package private(set) var url: String = ""

    package init(service: BackendService, host: String, port: UInt16, log: @escaping (String) -> Void)
        throws(StorageError)
    {
        self.service = service
        self.log = log
        event_set_log_callback { _, _ in }
        http = evhttp_new(base)
        evhttp_set_max_body_size(http, Self.bodyLimit)
        evhttp_set_max_headers_size(http, Self.headerLimit)
        evhttp_set_timeout(http, Self.idleSeconds)
        // Every method reaches the handler, which answers 405 where libevent would answer 501.
        evhttp_set_allowed_methods(http, .max)
        errno = 0
        guard let socket = evhttp_bind_socket_with_handle(http, host, port) else {
            let cause = errno == 0 ? "no such address" : String(cString: strerror(errno))
            throw StorageError(
                "Cannot listen on \(host) port \(port): \(cause). Choose another --host or --port; --port 0 takes any free one."
            )
        }
        // With no descriptor left, accepting would spin until a stalled connection times out.
        evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(socket)) { _, _ in usleep(20_000) }
        url = "http://\(host.contains(":") ? "[\(host)]" : host):\(Self.port(of: evhttp_bound_socket_get_fd(socket)))"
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
        evhttp_free(http)
        event_base_free(base)
    }

    private func answer(_ request: OpaquePointer?) {
        let path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request)).map { String(cString: $0) } ?? ""
        let command = evhttp_request_get_command(request)
        let method =
            switch command {
            case EVHTTP_REQ_GET: "GET"
            case EVHTTP_REQ_POST: "POST"
            default: "other"
            }
        let route = Route(rawValue: path).flatMap { $0 == .demoAction && !service.servesDemoActions ? nil : $0 }
        let headers = evhttp_request_get_output_headers(request)
        var response = Problem(.notFound, "There is no such route.").response
        if let route, route.method == method {
            let words =
                evhttp_find_header(evhttp_request_get_input_headers(request), "Authorization").map {
                    String(cString: $0).split(separator: " ")
                } ?? []
            let token = words.count == 2 && words[0].lowercased() == "bearer" ? Bytes(hex: String(words[1])) : nil
            response = service.respond(to: Request(route, bytes: body(of: request), token: token))
        } else if let route {
            response = Problem(.wrongMethod, "This route takes \(route.method).").response
            evhttp_add_header(headers, "Allow", route.method)
        }
        evhttp_add_header(
            headers, "Content-Type",
            route == .auditKey && response.status == 200 ? "application/x-pem-file" : "application/json")
        evhttp_add_header(headers, "Cache-Control", "no-store")
        if command != EVHTTP_REQ_HEAD {
            evbuffer_add(evhttp_request_get_output_buffer(request), response.body, response.body.count)
        }
        evhttp_send_reply(request, Int32(response.status), nil, nil)
        // Refusals only, and only words of our own: a path or a body may hold a secret.
        if let problem = response.problem {
            log("\(method) \(route?.rawValue ?? "(unknown route)") \(response.status) \(problem.rawValue)")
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
