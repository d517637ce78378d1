import Overlay

/// The files with which a guest package begins.
enum Templates {
    static let mark: String = "FILL IN"

    private static let usualSettings: String = "[.swiftLanguageMode(.v5)]"

    static let manifestForMainActor: String = manifest.replacing(
        usualSettings, with: "[.swiftLanguageMode(.v5), .defaultIsolation(MainActor.self)]")

    static let manifest: String = """
        // swift-tools-version: 6.2
        import PackageDescription

        // Modules that your files import and that are not here. What the files use of them goes in StandIns.swift.
        let leftOutImports: [String] = []

        // Keep these as your Xcode project has them.
        let settings: [SwiftSetting] = \(usualSettings)

        let package = Package(
            name: "\(GuestPackage.target)",
            targets: [
                .executableTarget(
                    name: "\(GuestPackage.target)", path: "Sources",
                    swiftSettings: settings + leftOutImports.map { .define("\(Overlay.leavingOut.dropFirst(2))" + $0) })
            ])
        """

    static let adapter: String = """
        import UnlockGuest

        /// Stands in for your views and your app's delegate. Make it do what they do, and nothing better.
        @main
        final class Adapter: GuestApp {
            let title = "My app"
            // \(mark): make your lock, as your app does at launch.
            // private let lock = AppLock()

            /// What is on screen now. An app with a PIN has a `.pinField("PIN") { pin in … }` to choose it and to unlock.
            var screen: [UnlockGuest.Element] {
                // \(mark): what your root view asks before it shows the app, such as `lock.isLocked`.
                let isLocked = true
                if isLocked {
                    return [
                        .text("Locked"),
                        .button("Unlock", role: .unlock) {
                            // \(mark): what your lock screen's button does, such as `Task { await self.lock.unlock() }`.
                        },
                    ]
                }
                return [
                    // If your data is on a server, show what `Account.signIn(password:)` gives in its place.
                    .ownersData,
                    .button("Turn the lock on", role: .enable) {
                        // \(mark): what your setting does. Delete this button if the lock is always on.
                    },
                ]
            }

            /// UIApplication's notifications reach your lock without this.
            func scenePhaseChanged(to phase: ScenePhase) {
                // \(mark): what your views do in `onChange(of: scenePhase)`, if anything.
            }
        }
        """

    static let standIns: String = """
        // Small stand-ins for what your lock's files use of the rest of your app, such as its analytics or its server.
        // A stand-in is not reviewed code. Add the real file to the guest for anything that decides who gets in.
        """

    static let infoList: String = """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0"><dict>
        <key>CFBundleIdentifier</key><string>com.example.app</string>
        </dict></plist>
        """

    static let ignored: String = "/.build\n/app"
}
