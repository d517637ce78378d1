import Foundation
import TestSupport
import Testing
import Wire

struct HTTPTests {
    private static let healthRequest = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"

    @Test func everyRefusalOfCredentialsNamesItsChallenge() throws {
        let server = try RunningServer()
        let bearer = "WWW-Authenticate: Bearer realm=\"unlocksim\""
        #expect(try server.exchange("GET", "/v1/vault").contains(bearer + "\r\n"))
        let stale = try server.exchange("POST", "/v1/session/end", headers: "Authorization: Bearer 00\r\n")
        #expect(stale.contains(bearer + ", error=\"invalid_token\"\r\n"))
        let login = try server.exchange("POST", "/v1/srp/finish", body: #"{"handshake":"00","M1":"00"}"#)
        #expect(login.hasPrefix("HTTP/1.1 401"))
        #expect(login.contains("WWW-Authenticate: SRP realm="))
    }

    @Test(arguments: ["/healthz", "/v1/audit/key", "/v1/vault"])
    func headAnswersAsGetDoesWithoutTheBody(path: String) throws {
        let server = try RunningServer()
        let date = /Date: [^\r]*/.matchingSemantics(.unicodeScalar)
        let whole = try server.exchange("GET", path).replacing(date, with: "")
        let head = try server.exchange("HEAD", path).replacing(date, with: "")
        #expect(head.hasSuffix("\r\n\r\n"))
        #expect(whole.hasPrefix(head))
        #expect(whole != head)
        #expect(try server.exchange("PUT", path).contains("Allow: GET, HEAD\r\n"))
    }

    @Test func theBodyOfAHeadIsNotTakenForARequest() throws {
        let server = try RunningServer()
        let connection = try RawConnection(to: server)
        connection.send(
            "HEAD /healthz HTTP/1.1\r\nHost: test\r\nContent-Length: \(Self.healthRequest.utf8.count)\r\n\r\n")
        connection.send(Self.healthRequest)
        #expect(connection.readToEnd()?.ranges(of: "HTTP/1.1").count == 1)
    }

    @Test func aThrottleSaysHowLongToWait() throws {
        let server = try RunningServer()
        let answers = try (0..<6).map { _ in
            try server.exchange("POST", "/v1/srp/start", body: #"{"identity":"a@example.com","A":"00"}"#)
        }
        #expect(answers[5].hasPrefix("HTTP/1.1 429 Too Many Requests\r\n"))
        let seconds = try #require(answers[5].firstMatch(of: /Retry-After: (\d+)/).flatMap { Int($0.1) })
        let exact = try #require(answers[5].firstMatch(of: /"retryAfterMs":(\d+)/).flatMap { Int($0.1) })
        #expect((0..<1000).contains(seconds * 1000 - exact))
    }

    @Test(arguments: ["Content-Length: 8388608\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n800000\r\n"])
    func aClientThatSendsAllOfATooLargeBodyReceivesThe413(framing: String) throws {
        let server = try RunningServer()
        let connection = try RawConnection(to: server)
        let request = "POST /v1/feed HTTP/1.1\r\n" + framing + String(repeating: "x", count: 8 << 20)
        #expect(connection.send(request) == request.utf8.count)
        #expect(connection.readToEnd()?.hasPrefix("HTTP/1.1 413") == true)
    }

    @Test func aClientThatNeverReadsIsNotReadFromEither() throws {
        let server = try RunningServer()
        let flood = String(repeating: Self.healthRequest, count: 1_000_000)
        let connection = try RawConnection(to: server)
        #expect(connection.send(flood, patience: 1) < flood.utf8.count / 2)
        #expect(try server.send(Request(.health)).status == 200)
    }

    @Test func aClientThatPipelinesAndReadsGetsEveryAnswer() throws {
        let server = try RunningServer()
        let connection = try RawConnection(to: server)
        connection.send(String(repeating: Self.healthRequest, count: 999))
        connection.send("GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n")
        #expect(connection.readToEnd()?.components(separatedBy: "HTTP/1.1 200").count == 1001)
    }

    @Test func aChunkSizeThatNeverEndsIsCutOff() throws {
        let server = try RunningServer()
        let connection = try RawConnection(to: server)
        let request =
            "POST /v1/feed HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + String(repeating: "0", count: 16 << 20)
        #expect(connection.send(request) < request.utf8.count / 2)
        #expect(try server.send(Request(.health)).status == 200)
    }

    @Test func pastTheLimitTheLongestWaitingConnectionGivesWay() throws {
        let server = try RunningServer()
        let stalled = try (0..<560).map { _ in try RawConnection(to: server) }
        #expect(try server.send(Request(.health)).status == 200)
        // The server keeps 512.
        #expect(stalled.prefix(560 - 512).allSatisfy { $0.readToEnd() == "" })
    }

    @Test(Needs.ownMounts)
    func localhostIsReachableWhereItResolvesToIPv6First() throws {
        let scratch = try Scratch()
        let hosts = try scratch.file("hosts", "::1 localhost\n127.0.0.1 localhost\n")
        let script = "mount --bind \"$0\" /etc/hosts && exec \"$@\""
        let server = try RunningServer(
            "--host", "localhost", launcher: ["unshare", "--map-root-user", "--mount", "sh", "-c", script, hosts])
        #expect(server.url.hasPrefix("http://localhost:"))
        #expect(try server.send(Request(.health)).status == 200)
    }
}
