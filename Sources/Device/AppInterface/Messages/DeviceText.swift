import Text

/// What a kind of phone calls its sensor and its passcode.
package struct DeviceText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let faceIDOrTouchID: Self = Self("Face ID/Touch ID", "Face ID/Touch ID")
    static let fingerprint: Self = Self("fingerprint", "l'empreinte")
    static let fingerprintTitle: Self = Self("Fingerprint", "Empreinte")
    static let fingerprintUnlock: Self = Self("fingerprint unlock", "l'empreinte")
    static let passcode: Self = Self("passcode", "code")
    static let pin: Self = Self("PIN", "PIN")
    package static let faceID: Self = Self("Face ID", "Face ID")
    package static let touchID: Self = Self("Touch ID", "Touch ID")
    package static let biometrics: Self = Self("biometrics", "la biométrie")
    package static let noSensor: Self = Self("no sensor", "sans capteur")
}

extension Phrase {
    package static func device(_ text: DeviceText) -> Phrase { text.phrase }
}
