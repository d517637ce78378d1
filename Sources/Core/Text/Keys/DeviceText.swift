/// What a kind of phone calls its sensor and its passcode.
package enum DeviceText: Sendable, Hashable {
    case faceID, touchID, faceIDOrTouchID, biometrics, fingerprint, fingerprintTitle, fingerprintUnlock, passcode
    case pin
}
