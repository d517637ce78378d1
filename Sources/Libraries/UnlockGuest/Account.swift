import AppInterface
import GuestWire
import Wire

/// The owner's account, which stands in for the team's own server.
public enum Account {
    /// Why a sign-in gave no secret.
    public struct Failure: Error, Sendable, Hashable, CustomStringConvertible {
        public let description: String

        public static let wrong: Failure = Failure(description: SignInError.wrong.rawValue)
        public static let offline: Failure = Failure(description: SignInError.offline.rawValue)
        public static let throttled: Failure = Failure(description: SignInError.throttled.rawValue)
        public static let blocked: Failure = Failure(description: SignInError.blocked.rawValue)
    }

    public struct Status: Sendable, Hashable, CustomStringConvertible {
        public let description: String

        public static let ok: Status = Status(description: AccountNews.ok.rawValue)
        public static let passwordChanged: Status = Status(description: AccountNews.passwordChanged.rawValue)
        public static let blocked: Status = Status(description: AccountNews.blocked.rawValue)
        public static let offline: Status = Status(description: AccountNews.offline.rawValue)
    }

    /// Returns the secret. The vault counts as open while the screen shows it.
    public static func signIn(password: String) throws(Failure) -> String {
        let answer = PhoneSocket.shared?.call(.signIn(password: password))
        guard let secret = answer?["secret"]?.string else {
            throw answer?["error"]?.string.map(Failure.init) ?? .offline
        }
        return secret
    }

    /// Since this install's last sign-in.
    public static func status() -> Status {
        PhoneSocket.shared?.call(.accountStatus)["status"]?.string.map(Status.init) ?? .offline
    }
}
