import Basics

/// Something that happened to an account, which its phones must hear of.
package struct SecurityEvent: Sendable, Equatable, JSONRepresentable {
    package enum Kind: String, Sendable, CaseIterable {
        case passwordChanged = "PASSWORD_CHANGED"
        case suspiciousActivity = "SUSPICIOUS_ACTIVITY"
    }

    package var position: Int
    package var kind: Kind

    package init(position: Int, kind: Kind) {
        self.position = position
        self.kind = kind
    }

    package var json: JSON { JSON(["position": position, "type": kind.rawValue]) }
}

/// The account's states, which count only while they last.
package struct AccountStatus: Sendable, Equatable {
    package var isSuspended: Bool = false
    package var mustReset: Bool = false
    package var biometricsAreOff: Bool = false

    package init(isSuspended: Bool = false, mustReset: Bool = false, biometricsAreOff: Bool = false) {
        self.isSuspended = isSuspended
        self.mustReset = mustReset
        self.biometricsAreOff = biometricsAreOff
    }

    package var isBlocked: Bool { isSuspended || mustReset }
}

/// What the backend tells a phone that asks for news of its account.
package struct FeedAnswer: Sendable, JSONRepresentable {
    package var nonce: Bytes
    package var events: [SecurityEvent]
    package var position: Int
    package var status: AccountStatus
    /// Why the device is no longer trusted. It then hears nothing of what came later, and no state.
    package var out: String?

    package init(nonce: Bytes, events: [SecurityEvent], position: Int, status: AccountStatus, out: String? = nil) {
        self.nonce = nonce
        self.events = events
        self.position = position
        self.status = status
        self.out = out
    }

    package init(_ json: JSON) throws(Problem) {
        nonce = try json.hex("nonce", size: 16...16)
        position = try json.count("position")
        events = try (json["events"]?.elements ?? []).map { event throws(Problem) in
            try SecurityEvent(position: event.count("position"), kind: event.choice("type"))
        }
        status = AccountStatus(
            isSuspended: json["suspended"]?.bool == true, mustReset: json["resetRequired"]?.bool == true,
            biometricsAreOff: json["biometricsOff"]?.bool == true)
        out = json["out"]?.string
    }

    package var json: JSON {
        JSON([
            "nonce": nonce, "events": JSON.list(events), "position": position, "suspended": status.isSuspended,
            "resetRequired": status.mustReset, "biometricsOff": status.biometricsAreOff, "out": out,
        ])
    }

    /// Whether the events lead, one by one, from `start` to the newest position.
    package func isComplete(from start: Int) -> Bool {
        start + events.count == position && events.enumerated().allSatisfy { $1.position == start + $0 + 1 }
    }
}
