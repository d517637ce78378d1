import Basics
import Cryptography
import Text

package enum PhoneModel: String, Sendable, CaseIterable {
    case faceID = "face-id"
    case touchID = "touch-id"
    case noSensor = "no-sensor"
    case android

    var enrollmentLimit: Int {
        switch self {
        case .faceID: 2
        case .touchID, .android: 5
        case .noSensor: 0
        }
    }
}

package enum Person: String, Sendable, CaseIterable {
    case owner, partner, stranger

    private static let traits: [Person: Bytes] = Dictionary(
        uniqueKeysWithValues: allCases.map { ($0, HashFunction.sha256.hash(Bytes(utf8: "trait of " + $0.rawValue))) })

    /// Stands for a face or a finger. It is what the enclave enrolls, and must never leave it (INV-107-06).
    package var template: Bytes { Self.traits[self] ?? [] }
}

extension PhoneModel {
    package var terms: DeviceTerms {
        switch self {
        case .faceID: .iPhone(sensor: .faceID)
        case .touchID: .iPhone(sensor: .touchID)
        case .noSensor: .iPhone(sensor: .biometrics)
        case .android: .android
        }
    }
}
