import AppInterface

// What this module adds to the tables of those below it.

extension DeviceText {
    static let faceID: Self = Self("Face ID", "Face ID")
    static let touchID: Self = Self("Touch ID", "Touch ID")
    static let biometrics: Self = Self("biometrics", "la biométrie")
    static let noSensor: Self = Self("no sensor", "sans capteur")
}
