import Foundation
import Testing

/// A socket to a test's own server, for what the product's client would never send.
final class RawConnection {
    #if os(Linux)
        private let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #else
        private let descriptor = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    /// Keeps it running.
    private let server: RunningServer

    init(to server: RunningServer) throws {
        // A write after the server has closed must fail, and not end the tests.
        signal(SIGPIPE, SIG_IGN)
        self.server = server
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = try #require(UInt16(server.port)).bigEndian
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        let status = withUnsafePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                connect(descriptor, $0, socklen_t(MemoryLayout<sockaddr_in>.size))
            }
        }
        try #require(status == 0)
    }

    deinit { close(descriptor) }

    /// How many bytes went out before the server closed, or took no more for that long.
    @discardableResult
    func send(_ text: String, patience seconds: Int = 30) -> Int {
        wait(SO_SNDTIMEO, seconds: seconds)
        let bytes = Array(text.utf8)
        var sent = 0
        while sent < bytes.count {
            let count = bytes[sent...].prefix(16384).withUnsafeBytes {
                write(descriptor, $0.baseAddress, $0.count)
            }
            guard count > 0 else { break }
            sent += count
        }
        return sent
    }

    /// All that comes until the server closes. Nil if it resets the connection or keeps it open.
    func readToEnd(patience seconds: Int = 30) -> String? {
        wait(SO_RCVTIMEO, seconds: seconds)
        var received: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 65536)
        while true {
            let count = recv(descriptor, &buffer, buffer.count, 0)
            if count == 0 { return String(decoding: received, as: UTF8.self) }
            guard count > 0 else { return nil }
            received += buffer.prefix(count)
        }
    }

    private func wait(_ option: Int32, seconds: Int) {
        var span = timeval(tv_sec: seconds, tv_usec: 0)
        setsockopt(descriptor, SOL_SOCKET, option, &span, socklen_t(MemoryLayout<timeval>.size))
    }
}

extension RunningServer {
    /// The whole answer to one request, as it crossed the wire.
    func exchange(_ method: String, _ path: String, headers: String = "", body: String = "") throws -> String {
        let connection = try RawConnection(to: self)
        let length = body.isEmpty ? "" : "Content-Length: \(body.utf8.count)\r\n"
        connection.send(
            "\(method) \(path) HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\(length)\(headers)\r\n\(body)")
        return try #require(connection.readToEnd())
    }
}
