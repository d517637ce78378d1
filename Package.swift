// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

func module(_ name: String, in folder: String, imports: [Target.Dependency] = []) -> Target {
    .target(name: name, dependencies: imports, path: "Sources/\(folder)/\(name)", swiftSettings: strict)
}

func system(_ name: String) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)")
}

func tests(_ name: String, imports: [Target.Dependency], files: [String] = []) -> Target {
    .testTarget(name: name, dependencies: imports + ["TestSupport"], exclude: files, swiftSettings: strict)
}

let package = Package(
    name: "unlocksim",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "unlocksim", targets: ["unlocksim"]),
        .library(name: "UnlockCore", targets: ["UnlockCore", "SRP"]),
    ],
    targets: [
        system("CSodium"),
        system("CCrypto"),
        system("CNcurses"),
        system("CWidth"),
        system("CSQLite"),
        system("CEvent"),
        system("CPKCS11"),

        module("Cryptography", in: "Core", imports: ["CSodium", "CCrypto"]),
        module("SRP", in: "Core", imports: ["Cryptography"]),
        module("Wire", in: "Core", imports: ["Cryptography"]),
        module("Phone", in: "Core", imports: ["Cryptography"]),
        module("VaultApp", in: "Core", imports: ["SRP", "Wire"]),
        module("Backend", in: "Core", imports: ["SRP", "Wire"]),
        module("UnlockCore", in: "Core", imports: ["Phone", "VaultApp", "Backend"]),

        module("Gherkin", in: "Tools"),
        module("Scenarios", in: "Tools", imports: ["Gherkin", "UnlockCore", "CWidth"]),
        module("Explorer", in: "Tools", imports: ["UnlockCore"]),
        module("Reports", in: "Tools", imports: ["Scenarios"]),

        module("Workbench", in: "Interface", imports: ["Scenarios", "Explorer"]),
        module("Terminal", in: "Interface", imports: ["Workbench", "CNcurses"]),
        module("Storage", in: "Interface", imports: ["CSQLite"]),
        module("Service", in: "Interface", imports: ["Backend", "Storage", "CEvent", "CPKCS11"]),
        .executableTarget(
            name: "unlocksim", dependencies: ["Reports", "Service", "Terminal"], path: "Sources/Interface/unlocksim",
            swiftSettings: strict),

        module("Fuzzers", in: "Development", imports: ["Scenarios", "Explorer"]),
        .executableTarget(
            name: "benchmarks", dependencies: ["Workbench", "Service"], path: "Sources/Development/benchmarks",
            swiftSettings: strict),

        .target(
            name: "TestSupport", dependencies: ["Scenarios", "Explorer", "Storage"], path: "Tests/TestSupport",
            swiftSettings: strict),
        tests("CoreTests", imports: ["UnlockCore"]),
        tests("ToolTests", imports: ["Reports", "Fuzzers"]),
        tests("InterfaceTests", imports: ["unlocksim"], files: ["verify-log.py", "pysrp-client.py", "Released"]),
    ]
)

// SwiftPM rebuilds a target only when a direct dependency changes, so each one inherits those of its imports.
var inherited: [String: [String]] = [:]
for target in package.targets {
    let direct = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
    let all = Set(direct + direct.flatMap { inherited[$0] ?? [] }).sorted()
    inherited[target.name] = all
    target.dependencies = all.map { .byName(name: $0) }
}
