/// A part of the setup that the command line chose, and that a scenario's own setup may win over.
package enum SetupOption: Sendable, Hashable {
    case device, profile
    case setting(key: String)

    package var flag: String {
        switch self {
        case .device: "--device"
        case .profile: "--profile"
        case .setting(let key): "--set " + key
        }
    }
}
