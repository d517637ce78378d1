/// What is done to the app from outside. The raw value is the sentence.
package enum AppControl: String, Sendable, CaseIterable {
    case open = "the user opens the app"
    case leave = "the user leaves the app"
    case showSwitcher = "the app switcher opens"
    case forceQuit = "the app is force-quit"
    case launchInBackground = "the app is launched in the background"
    case uninstall = "the app is uninstalled"
    case install = "the app is installed"
    case update = "the app is updated"

    func refusal(in world: World) -> Refusal? {
        switch self {
        case .open: world.needsUnlockedPhone ?? world.needsApp
        case .leave, .showSwitcher: world.needsUnlockedPhone ?? (world.host.showsApp ? nil : Refusal(.notInFront))
        case .launchInBackground: world.needsApp ?? (world.host.app == nil ? nil : Refusal(.alreadyRunning))
        case .update: world.needsApp
        case .forceQuit, .uninstall, .install: nil
        }
    }

    func perform(in world: inout World) {
        switch self {
        case .open: if !world.appIsInFront { world.host.bringToFront(&world.system) }
        case .leave: world.host.go(to: .home, &world.system)
        case .showSwitcher: world.host.showSwitcher(&world.system)
        case .forceQuit, .update: world.host.endProcess(&world.system)
        case .launchInBackground: world.host.launchInBackground(&world.system)
        case .uninstall:
            world.host.endProcess(&world.system)
            world.host.isInstalled = false
            world.system.phone.uninstallApp()
            world.system.accountLink?.position = nil
            if world.system.usesKeystore { world.system.note(fact: .keychainWasReplaced) }
        case .install:
            world.host.endProcess(&world.system)
            world.host.isInstalled = true
        }
    }
}
