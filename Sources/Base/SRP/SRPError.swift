/// Why one side ended an SRP exchange.
public struct SRPError: Error, Equatable, Sendable, CustomStringConvertible {
    public let description: String

    public static let illegalPublicValue: SRPError = SRPError(
        description: "The peer's public value is zero or too large.")
    public static let wrongProof: SRPError = SRPError(description: "The peer's proof does not match.")
    public static let weakSecret: SRPError = SRPError(description: "A private value needs at least 32 random bytes.")
}
