import Basics
import Cryptography
import Wire

/// One user, as the backend knows them. It holds nothing that opens the notes.
package struct Account: Sendable {
    package var identity: String
    package var credentials: Credentials
    /// Encrypted under K_encryption, which the backend never sees.
    package var notes: Bytes
    package var totpSecret: Secret?
    /// The time step of the last two-factor code that was accepted.
    package var lastCodeStep: Int = 0
    package var roles: [String] = ["member"]
    package var status: AccountStatus = AccountStatus()
    package var feedPosition: Int = 0

    package init(
        identity: String, credentials: Credentials, notes: Bytes, totpSecret: Secret? = nil,
        roles: [String] = ["member"], status: AccountStatus = AccountStatus(), feedPosition: Int = 0
    ) {
        self.identity = identity
        self.credentials = credentials
        self.notes = notes
        self.totpSecret = totpSecret
        self.roles = roles
        self.status = status
        self.feedPosition = feedPosition
    }
}

/// Tokens are kept as digests, so a copy of the store resumes no session.
package struct Session: Sendable {
    package var id: String
    package var identity: String
    package var deviceID: String?
    package var expiry: Milliseconds?
    package var token: Bytes
    /// Issued by a refresh and not used yet. Until it is, `token` still works.
    package var nextToken: Bytes?
    /// Replaced by `token`. Whoever presents it holds a copy, so its use ends the session.
    package var retiredToken: Bytes?

    package init(
        id: String, identity: String, deviceID: String? = nil, expiry: Milliseconds? = nil, token: Bytes,
        nextToken: Bytes? = nil, retiredToken: Bytes? = nil
    ) {
        self.id = id
        self.identity = identity
        self.deviceID = deviceID
        self.expiry = expiry
        self.token = token
        self.nextToken = nextToken
        self.retiredToken = retiredToken
    }

    package func isLive(at now: Milliseconds) -> Bool { expiry.map { now < $0 } ?? true }
}

/// The wrong guesses in a row for one secret, and until when the next is refused.
package struct Throttle: Sendable, Equatable {
    package var wrongCount: Int = 0
    package var until: Milliseconds = 0

    package init(wrongCount: Int = 0, until: Milliseconds = 0) {
        self.wrongCount = wrongCount
        self.until = until
    }

    /// The first ten in a row, and then the 16th, the 32nd and so on. So no run of failures can fill a disk.
    var deservesRecord: Bool { wrongCount <= 10 || wrongCount.nonzeroBitCount == 1 }

    /// From the fifth wrong try in a row: 30 seconds, doubling up to 15 minutes.
    func afterWrongTry(at now: Milliseconds) -> Throttle {
        let count = wrongCount + 1
        guard count >= 5 else { return Throttle(wrongCount: count) }
        return Throttle(wrongCount: count, until: now + min(.seconds(30) << min(count - 5, 5), .minutes(15)))
    }
}
