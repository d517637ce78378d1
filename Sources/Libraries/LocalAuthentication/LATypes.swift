// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Phone
import Wire

public typealias NSErrorPointer = UnsafeMutablePointer<NSError?>?

/// A longer reuse duration counts as this one.
public let LATouchIDAuthenticationMaximumAllowableReuseDuration: TimeInterval = TimeInterval(Proofs.longestReuse / 1000)

/// What a prompt accepts.
public enum LAPolicy: Int, Sendable {
    case deviceOwnerAuthenticationWithBiometrics = 1
    /// Also takes the device passcode.
    case deviceOwnerAuthentication = 2
    case deviceOwnerAuthenticationWithCompanion = 3
    case deviceOwnerAuthenticationWithBiometricsOrCompanion = 4
}

/// What an app can hand to a context itself. The phone has no smart card.
public enum LACredentialType: Int, Sendable {
    case applicationPassword = 0
    case smartCardPIN = -3
}

/// The phone's sensor. No simulated phone has Optic ID.
public enum LABiometryType: Int, Sendable {
    case none = 0
    case touchID = 1
    case faceID = 2
    case opticID = 4

    init(_ type: BiometryType) {
        switch type {
        case .faceID: self = .faceID
        case .touchID, .fingerprint: self = .touchID
        case .absent: self = .none
        }
    }
}

/// What an access control is evaluated for.
public enum LAAccessControlOperation: Int, Sendable {
    case createItem, useItem, createKey, useKeySign, useKeyDecrypt, useKeyKeyExchange
}

/// The domain state in the form of iOS 18.
public final class LADomainState: NSObject, Sendable {
    public let biometry: LADomainStateBiometry
    public var stateHash: Data? { biometry.stateHash }

    init(biometry: LADomainStateBiometry) { self.biometry = biometry }
}

/// The part of the domain state that the enrollments make.
public final class LADomainStateBiometry: NSObject, Sendable {
    public let biometryType: LABiometryType
    public let stateHash: Data?

    init(biometryType: LABiometryType, stateHash: Data?) {
        self.biometryType = biometryType
        self.stateHash = stateHash
    }
}
