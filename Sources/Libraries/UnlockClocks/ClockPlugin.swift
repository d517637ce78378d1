import Foundation
import PackagePlugin

/// Compiles `ClockShadows.swift` into a target of a package that depends on this one, as the toolset does for any other.
@main
struct ClockPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) -> [Command] {
        let libraries = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        let shadows = libraries.appending(path: "ClockShadows/ClockShadows.swift")
        let copy = context.pluginWorkDirectoryURL.appending(path: shadows.lastPathComponent)
        return [
            .buildCommand(
                displayName: "Giving \(target.name) the phone's clocks", executable: URL(filePath: "/bin/cp"),
                arguments: ["-f", shadows.path, copy.path], inputFiles: [shadows], outputFiles: [copy])
        ]
    }
}
