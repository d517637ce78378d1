import Foundation

/// `localhost` may resolve to `::1` first, so the server and the client agree on its IPv4 address.
func socketAddress(of host: String) -> String {
    if host.lowercased() == "localhost" { return "127.0.0.1" }
    return host
}

/// Whether only this machine can reach it. Any other name might resolve to anything.
package func isLoopback(_ host: String) -> Bool {
    let address = socketAddress(of: host)
    var bytes = [UInt8](repeating: 0, count: 16)
    if inet_pton(AF_INET, address, &bytes) == 1 { return bytes[0] == 127 }
    return inet_pton(AF_INET6, address, &bytes) == 1 && bytes == [UInt8](repeating: 0, count: 15) + [1]
}
