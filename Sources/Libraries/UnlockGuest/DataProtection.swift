import CPhoneFiles
import Foundation
import GuestWire
import Wire

/// From a restart until the first unlock, an iPhone refuses an app its files, and so its defaults read as empty.
struct DataProtection {
    private let socket: PhoneSocket
    private var isSealed: Bool = false

    init(socket: PhoneSocket) { self.socket = socket }

    /// Before the app hears of an event. Only a launch can find the files sealed, since a restart ends the process.
    mutating func follow(isLaunch: Bool) {
        guard isLaunch || isSealed else { return }
        let wasSealed = isSealed
        isSealed = socket.call(.containerStatus)["readable"]?.bool == false
        guard isSealed != wasSealed else { return }
        phone_files_seal(isSealed ? NSHomeDirectory() : nil)
        // The defaults are read anew.
        saveDefaults()
    }

    /// On Linux they would otherwise stay in memory. This writes every suite.
    func saveDefaults() {
        if !isSealed { _ = UserDefaults.standard.synchronize() }
    }
}
