import AppInterface
import Wire

extension CallAnswer {
    package init(_ json: JSON) {
        guard let status = json["status"]?.integer else {
            self = .evaluated(PlatformError(json["error"]))
            return
        }
        self = .keychain(KeychainStatus(rawValue: status) ?? .errSecParam, json["result"].flatMap(ItemResult.init))
    }

    package var json: JSON {
        switch self {
        case .evaluated(let error): JSON(["error": error?.json ?? JSON.null])
        case .keychain(let status, let result): JSON(["status": status.rawValue, "result": result?.json])
        }
    }
}

extension Preflight {
    private static let biometryTypes: [(name: String, type: BiometryType)] = [
        ("faceID", .faceID), ("touchID", .touchID),
    ]

    /// The protocol tells no more of the sensor than an iPhone does.
    package init(_ json: JSON) {
        let error = PlatformError(json["error"])
        self.init(
            error: error,
            biometryType: Self.biometryTypes.first { $0.name == json["biometryType"]?.string }?.type ?? .absent,
            sensorWorks: error?.meaning != .biometryNotAvailable,
            hasEnrollments: error?.meaning != .biometryNotEnrolled,
            domainState: json["domainState"]?.base64Bytes)
        stateHash = json["stateHash"]?.base64Bytes
    }

    package var json: JSON {
        JSON([
            "error": error?.json ?? JSON.null,
            "biometryType": Self.biometryTypes.first { $0.type == biometryType }?.name ?? "none",
            "domainState": JSON.base64(domainState), "stateHash": JSON.base64(stateHash),
        ])
    }
}

extension PlatformError {
    fileprivate init?(_ json: JSON?) {
        guard let code = json?.integer else { return nil }
        self = .apple(LAError(rawValue: code) ?? .authenticationFailed)
    }

    fileprivate var json: JSON { .integer(meaning.rawValue) }
}

extension CallProgress {
    package var json: JSON {
        switch self {
        case .answered(let answer): answer.json
        case .pending(let number): JSON(["pending": number])
        }
    }
}

extension DeviceTime {
    /// The boot's number is cut to what every language can hold.
    package var json: JSON { JSON(["wall": wall, "uptime": monotonic, "boot": bootID & 0xffff_ffff]) }
}
