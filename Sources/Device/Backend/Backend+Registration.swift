import Basics
import Cryptography
import SRP
import Wire

extension Backend {
    mutating func register(_ request: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        switch options.registration {
        case .closed: throw Problem(.registrationClosed, "This server takes no new accounts. Ask its operator.")
        case .limited(let perHour):
            try registrations.requireRoom(perHour: perHour, at: now)
            let account = try newAccount(from: request)
            guard !options.demoIdentities.contains(account.identity) else {
                throw Problem(.identityTaken, "This address is kept for a demo account. Choose another.")
            }
            let isTaken = try store.account(account.identity) != nil
            registrations.spend(isTaken ? RegistrationBudget.costOfTakenAddress : 1, perHour: perHour, at: now)
            return try add(account, at: now)
        }
    }

    mutating func add(_ account: Account, at now: Milliseconds) throws(Problem) -> JSON {
        guard try store.account(account.identity) == nil else {
            throw Problem(.identityTaken, "An account with this identity exists. Log in, or choose another.")
        }
        try store.save(account)
        try note(ServerEvent(.accountCreated, of: account.identity, at: now))
        return JSON(["identity": account.identity])
    }

    func newCredentials(from message: JSON) throws(Problem) -> Credentials {
        let credentials = try Credentials(message)
        guard SRPParameters.matching(crypto).needsPassword(verifier: credentials.verifier) else {
            throw Problem(.malformed, "The verifier must not be 0, 1 or -1 modulo N, or anyone could log in.")
        }
        return credentials
    }

    func newAccount(from request: JSON) throws(Problem) -> Account {
        // Lowercase can be longer, and later messages must carry it.
        let identity = try JSON(["identity": request.text("identity").asIdentity]).text("identity")
        if let unseen = identity.unicodeScalars.first(where: \.cannotBeSeen) {
            let digits = String(unseen.value, radix: 16, uppercase: true)
            let name = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
            throw Problem(
                .malformed, "The identity holds \(name), a space or a character that cannot be seen. Remove it.")
        }
        var account = try Account(
            identity: identity, credentials: newCredentials(from: request),
            notes: request.hex("notes", size: 0...16384), totpSecret: nil)
        if request.has("totpSecret") { account.totpSecret = try Secret(request.hex("totpSecret", size: 16...64)) }
        return account
    }
}

extension Unicode.Scalar {
    /// With one of these, an address would look like another's.
    fileprivate var cannotBeSeen: Bool {
        properties.isWhitespace || properties.generalCategory == .control || properties.isDefaultIgnorableCodePoint
    }
}
