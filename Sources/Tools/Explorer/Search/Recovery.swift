import Basics
import UnlockCore

/// The fixed way back to an open vault, which must work from every state. Each step is taken where it is needed.
package enum Recovery {
    package static let moves: [Move] = [
        Move(.account(.reinstate)) { $0.surroundings.web.ownerStatus.isSuspended },
        Move(.changePassword(to: nil)) { $0.surroundings.web.ownerStatus.mustReset },
        Move(.fault(.clearAll)) { !$0.armedFaults.isEmpty },
        Move(.phone(.goOnline)) { !$0.surroundings.isOnline },
        Move(.wait(.minutes(15))) { $0.surroundings.web.ownerThrottle > 0 },
        Move(.wait(.hours(8))) { $0.phone.lockScreen.wait > 0 },
        Move(.phone(.enterPasscode)) { $0.phone.isLocked },
        Move(.app(.install)) { !$0.isInstalled },
    ]

    /// The steps that were taken, if they leave the vault closed.
    static func failure(from start: World) -> [Action]? {
        var world = start
        var taken: [Action] = []
        for move in moves where move.isTried(world) {
            if (try? world.perform(Step(move.action))) != nil { taken.append(move.action) }
        }
        if (try? world.perform(Step(.shortcut(.signIn)))) != nil { taken.append(.shortcut(.signIn)) }
        return world.appIsInFront && world.vaultIsOpen ? nil : taken
    }
}
