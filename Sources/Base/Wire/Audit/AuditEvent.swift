import Basics
import Cryptography

/// What an audit event tells of, as the log names it.
package enum AuditEventType: String, Sendable, CaseIterable {
    case enabled = "BIOMETRIC_ENABLED"
    case disabled = "BIOMETRIC_DISABLED"
    case revoked = "BIOMETRIC_REVOKED_SYSTEM_CHANGE"
    case biometricSuccess = "BIOMETRIC_AUTH_SUCCESS"
    case biometricFailure = "BIOMETRIC_AUTH_FAILURE"
    case fallback = "PASSWORD_AUTH_FALLBACK"
    case passwordSuccess = "PASSWORD_AUTH_SUCCESS"
    case passwordFailure = "PASSWORD_AUTH_FAILURE"
    case canceled = "BIOMETRIC_AUTH_CANCELED"
    case enableFailed = "BIOMETRIC_ENABLE_FAILED"
    case signedOut = "SIGNED_OUT"
    case integrityFault = "INTEGRITY_FAULT"
    case gap = "AUDIT_GAP"

    case accountCreated = "SERVER_ACCOUNT_CREATED"
    case loginSucceeded = "SERVER_LOGIN_SUCCEEDED"
    case loginFailed = "SERVER_LOGIN_FAILED"
    case loginThrottled = "SERVER_LOGIN_THROTTLED"
    case sessionEnded = "SERVER_SESSION_ENDED"
    case passwordChanged = "SERVER_PASSWORD_CHANGED"
    case accountSuspended = "SERVER_ACCOUNT_SUSPENDED"
    case accountReinstated = "SERVER_ACCOUNT_REINSTATED"
    case accountChanged = "SERVER_ACCOUNT_CHANGED"
    case keyRotated = "SERVER_KEY_ROTATED"
    /// The next record came from a device that was no longer trusted.
    case untrustedUpload = "SERVER_UNTRUSTED_UPLOAD"

    /// The others are the server's own, and no device may upload them.
    package static let ofPhone: [AuditEventType] = allCases.filter { !$0.rawValue.hasPrefix("SERVER_") }
}

/// The kind of sensor, as the log names it.
package enum BiometryType: String, Sendable, CaseIterable {
    case faceID = "FACE_ID"
    case touchID = "TOUCH_ID"
    case fingerprint = "FINGERPRINT"
    case absent = "NONE"
}

/// An event's own fields, which stay the same whichever chain carries it.
package struct AuditEvent: Sendable, Equatable {
    package var id: String
    package var type: AuditEventType
    package var deviceID: String
    package var clientTime: String
    package var biometryType: BiometryType
    package var attemptCount: Int
    package var unlockDuration: Milliseconds?
    package var reason: String?

    package init(
        id: String, type: AuditEventType, deviceID: String, clientTime: String, biometryType: BiometryType,
        attemptCount: Int, unlockDuration: Milliseconds? = nil, reason: String? = nil
    ) {
        self.id = id
        self.type = type
        self.deviceID = deviceID
        self.clientTime = clientTime
        self.biometryType = biometryType
        self.attemptCount = attemptCount
        self.unlockDuration = unlockDuration
        self.reason = reason
    }

    /// A UUIDv7 (RFC 9562 section 5.7): 48 bits of time, the version, the variant, and random bits.
    package static func makeID(at time: Milliseconds, random: inout RandomSource) -> String {
        var bytes = Bytes(Bytes(bigEndian: max(0, time)).suffix(6)) + random.bytes(10)
        bytes[6] = bytes[6] & 0x0f | 0x70
        bytes[8] = bytes[8] & 0x3f | 0x80
        var digits = Bytes(utf8: bytes.hex)
        for index in [20, 16, 12, 8] { digits.insert(UInt8(ascii: "-"), at: index) }
        return digits.text
    }
}

extension AuditEvent: Packable {
    package init(from input: inout Unpacker) {
        id = input.string()
        type = input.require(AuditEventType(rawValue: input.string()), else: .gap)
        deviceID = input.string()
        clientTime = input.string()
        biometryType = input.require(BiometryType(rawValue: input.string()), else: .absent)
        attemptCount = input.int()
        unlockDuration = input.optionalInt()
        if input.bool() { reason = input.string() }
    }

    package func pack(into output: inout Packer) {
        for text in [id, type.rawValue, deviceID, clientTime, biometryType.rawValue] { output.put(text) }
        output.put(attemptCount)
        output.put(optional: unlockDuration)
        output.put(reason != nil)
        if let reason { output.put(reason) }
    }
}
