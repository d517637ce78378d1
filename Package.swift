// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "unlocksim",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "unlocksim", targets: ["unlocksim"]),
        .library(name: "UnlockCore", targets: ["UnlockCore", "SRP"]),
    ],
    targets: [
        system("CSodium", pkgConfig: "libsodium", apt: "libsodium-dev", brew: "libsodium"),
        system("CCrypto", pkgConfig: "libcrypto", apt: "libssl-dev", brew: "openssl@3"),
        system("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev", brew: "sqlite"),
        system("CEvent", pkgConfig: "libevent", apt: "libevent-dev", brew: "libevent"),
        system("CPKCS11", pkgConfig: "p11-kit-1", apt: "libp11-kit-dev", brew: "p11-kit"),
        // Every system has it on the compiler's own paths, and SwiftPM refuses the flags in its .pc file.
        system("CNcurses"),
        system("CWidth"),
        system("CRename"),

        module("Basics", in: "Base", imports: ["CSodium"]),
        module("Text", in: "Base", imports: ["Basics", "CWidth"]),
        module("Cryptography", in: "Base", imports: ["Basics", "CCrypto", "CSodium"]),
        module("SRP", in: "Base", imports: ["Basics", "Cryptography"]),
        module("Wire", in: "Base", imports: ["Basics", "Cryptography", "SRP", "Text"]),

        module("Sentences", in: "Speech", imports: ["Basics", "Text"]),
        module("Gherkin", in: "Speech", imports: ["Text"]),
        module("Grammar", in: "Speech", imports: ["Basics", "Sentences", "Text"]),

        module("AppInterface", in: "Device", imports: ["Basics", "Text", "Wire"]),
        module("GuestWire", in: "Device", imports: ["AppInterface", "Basics", "Wire"]),
        module("Phone", in: "Device", imports: ["AppInterface", "Basics", "Cryptography", "Text", "Wire"]),
        module("Backend", in: "Device", imports: ["Basics", "Cryptography", "SRP", "Wire"]),
        module(
            "Simulation", in: "Device",
            imports: ["AppInterface", "Backend", "Basics", "Cryptography", "Phone", "SRP", "Sentences", "Text", "Wire"]),
        module(
            "OutsideCalls", in: "Device",
            imports: ["AppInterface", "Basics", "Phone", "Sentences", "Simulation", "Text"]),
        module(
            "Judging", in: "Device",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Phone", "Sentences", "Simulation", "Text", "Wire",
            ]),

        assets(
            "PageAssets", in: "Tools", imports: [],
            files: ["diagram.css", "phone.css", "report.css", "share.css", "share.js"]),
        module("Diagram", in: "Tools", imports: ["AppInterface", "Judging", "Text"]),
        module(
            "Explorer", in: "Tools",
            imports: [
                "AppInterface", "Basics", "Cryptography", "Judging", "Phone", "Sentences", "Simulation", "Text", "Wire",
            ]),
        module(
            "Review", in: "Tools",
            imports: [
                "AppInterface", "Basics", "Cryptography", "Explorer", "Judging", "Phone", "Sentences", "Simulation",
                "Text",
            ]),
        module(
            "Scenarios", in: "Tools",
            imports: [
                "AppInterface", "Basics", "Gherkin", "Grammar", "Judging", "Phone", "Sentences", "Simulation", "Text",
                "Wire",
            ]),
        module(
            "Stories", in: "Tools",
            imports: [
                "AppInterface", "Basics", "Gherkin", "Judging", "Phone", "Scenarios", "Sentences", "Simulation", "Text",
                "Wire",
            ]),
        module(
            "History", in: "Tools",
            imports: ["AppInterface", "Gherkin", "Judging", "Scenarios", "Sentences", "Simulation", "Stories", "Text"]),
        module(
            "Planning", in: "Tools",
            imports: [
                "AppInterface", "Basics", "Gherkin", "Judging", "Phone", "Scenarios", "Sentences", "Simulation",
                "Stories", "Text", "Wire",
            ]),
        module(
            "Reports", in: "Tools",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Diagram", "Gherkin", "Grammar", "History",
                "Judging", "PageAssets", "Phone", "Planning", "Review", "Scenarios", "Sentences", "Simulation",
                "Stories", "Text", "Wire",
            ]),

        module("Overlay", in: "Libraries", imports: []),
        module("Storage", in: "Front", imports: ["CRename", "CSQLite", "Text"]),
        module("Wrapping", in: "Front", imports: ["Basics", "Cryptography", "Overlay", "Storage", "Text"]),
        module(
            "Service", in: "Front",
            imports: ["Backend", "Basics", "CEvent", "CPKCS11", "Cryptography", "Storage", "Text", "Wire"]),
        module(
            "Workbench", in: "Front",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Diagram", "Explorer", "Gherkin", "Grammar",
                "History", "Judging", "Phone", "Scenarios", "Sentences", "Simulation", "Stories", "Text", "Wire",
            ]),
        module(
            "Terminal", in: "Front", imports: ["CNcurses", "Text", "Workbench"],
            links: [
                .linkedLibrary("ncursesw", .when(platforms: [.linux])),
                .linkedLibrary("ncurses", .when(platforms: [.macOS])),
            ]),

        // Nothing above this line can import an app.
        module(
            "VaultApp", in: "Apps", imports: ["AppInterface", "Basics", "Cryptography", "Sentences", "Text", "Wire"]),
        module(
            "PD107", in: "Apps",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Diagram", "Explorer", "Judging", "Phone",
                "Sentences", "Simulation", "Stories", "Text", "VaultApp", "Wire",
            ]),
        module(
            "Coverage", in: "Apps",
            imports: [
                "AppInterface", "Basics", "Diagram", "Gherkin", "Judging", "PD107", "Phone", "Reports", "Scenarios",
                "Sentences", "Simulation", "Stories", "Text", "VaultApp", "Wire",
            ]),
        module(
            "Guest", in: "Apps",
            imports: ["AppInterface", "Basics", "Cryptography", "GuestWire", "Storage", "Text", "Wire"]),

        module(
            "PhoneServer", in: "Apps",
            imports: [
                "AppInterface", "Basics", "Guest", "GuestWire", "OutsideCalls", "Phone", "Sentences", "Simulation",
                "Text", "Wire",
            ]),

        program(
            "unlocksim", in: "Front",
            imports: [
                "AppInterface", "Backend", "Basics", "Coverage", "Cryptography", "Diagram", "Explorer", "Gherkin",
                "Guest",
                "History", "Judging", "PD107", "Phone", "PhoneServer", "Planning", "Reports", "Review", "Scenarios",
                "Sentences", "Service", "Simulation", "Storage", "Stories", "Terminal", "Text", "Wire", "Workbench",
                "Wrapping",
            ]),
        module(
            "UnlockCore", in: "Libraries",
            imports: ["AppInterface", "Judging", "PD107", "Sentences", "Simulation", "Text", "VaultApp"]),

        module(
            "Fuzzers", in: "Development",
            imports: [
                "Backend", "Basics", "Coverage", "Cryptography", "Explorer", "Guest", "GuestWire", "Judging", "PD107",
                "PhoneServer", "Scenarios",
                "Sentences", "Simulation", "Text", "Wire",
            ]),
        program(
            "benchmarks", in: "Development",
            imports: [
                "AppInterface", "Basics", "Cryptography", "Explorer", "History", "Judging", "PD107", "Phone", "SRP",
                "Scenarios",
                "Sentences", "Service", "Simulation", "Storage", "Text", "Wire",
            ]),

        helpers("TinyApp", imports: ["AppInterface", "Basics", "Cryptography", "Text", "Wire"]),
        helpers(
            "TestSupport",
            imports: [
                "AppInterface", "Basics", "Cryptography", "Explorer", "Gherkin", "History", "Judging", "PD107", "Phone",
                "Scenarios", "Sentences", "Simulation", "Storage", "VaultApp", "Wire",
            ]),
        tests(
            "CoreTests",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Judging", "PD107", "Phone", "SRP", "Scenarios",
                "Sentences", "Simulation", "TestSupport", "Text", "TinyApp", "UnlockCore", "VaultApp", "Wire",
            ]),
        tests(
            "ToolTests",
            imports: [
                "AppInterface", "Backend", "Basics", "Coverage", "Cryptography", "Diagram", "Explorer", "Fuzzers",
                "Gherkin",
                "Grammar", "History", "Judging", "PD107", "Phone", "Planning", "Reports", "Review", "Scenarios",
                "Sentences", "Simulation", "Storage", "Stories", "TestSupport", "Text", "TinyApp", "VaultApp", "Wire",
            ]),
        tests(
            "InterfaceTests",
            imports: [
                "AppInterface", "Backend", "Basics", "Cryptography", "Diagram", "Explorer", "Gherkin", "Guest",
                "History", "Judging", "PD107", "Phone", "PhoneServer", "Reports", "Review", "SRP", "Scenarios",
                "Sentences", "Service",
                "Simulation", "Storage", "Stories", "Terminal", "TestSupport", "Text", "VaultApp", "Wire", "Workbench",
                "Overlay", "Wrapping",
            ], files: ["verify-log.py", "pysrp-client.py", "flawed-lock.py", "Released"]),
    ]
)

// On Apple's own systems these names belong to the real frameworks.
#if os(Linux)
    let libraries = [
        "Combine", "CryptoKit", "LocalAuthentication", "OSLog", "Security", "SwiftUI", "UIKit", "UnlockGuest",
        "UnlockTesting", "os",
    ]
    package.products += libraries.map { .library(name: $0, targets: [$0]) }
    package.products += [
        .plugin(name: "UnlockClocks", targets: ["UnlockClocks"]),
        .executable(name: "unlocksim-example", targets: ["Example"]),
        // The two parts of the toolset: the modules in one file, and what stands before the compiler.
        .library(name: "UnlockToolset", type: .dynamic, targets: libraries + ["ImplicitImports"]),
        .executable(name: "unlocksim-swiftc", targets: ["OverlayCompiler"]),
    ]
    package.targets += [
        system("CSystemCalls"),
        module("AppLife", in: "Libraries", imports: ["AppInterface"]),
        module(
            "TestPhone", in: "Libraries",
            imports: [
                "AppInterface", "AppLife", "Basics", "CSystemCalls", "Cryptography", "OutsideCalls", "Phone",
                "Sentences", "Simulation",
                "Text",
            ]),
        module("PhoneClocks", in: "Libraries", imports: ["AppInterface", "Basics", "TestPhone"]),
        module("FoundationGaps", in: "Libraries", imports: ["PhoneClocks", "TestPhone"]),
        module("Security", in: "Libraries", imports: ["AppInterface", "Basics", "FoundationGaps", "TestPhone"]),
        module(
            "LocalAuthentication", in: "Libraries",
            imports: ["AppInterface", "Basics", "Phone", "Security", "TestPhone", "Wire"]),
        module("Combine", in: "Libraries", imports: ["FoundationGaps", "PhoneClocks"]),
        module("_Testing_UIKit", in: "Libraries", imports: []),
        module("UIKit", in: "Libraries", imports: ["AppLife", "FoundationGaps", "PhoneClocks", "_Testing_UIKit"]),
        module("SwiftUI", in: "Libraries", imports: ["AppLife", "Combine", "UIKit"]),
        system("COSLog"),
        module("os", in: "Libraries", imports: ["COSLog"]),
        module("OSLog", in: "Libraries", imports: ["os"]),
        module("CryptoKit", in: "Libraries", imports: ["Basics", "CCrypto", "Cryptography", "FoundationGaps"]),
        module("ImplicitImports", in: "Libraries", imports: ["Combine", "Security"]),
        module("UnlockTesting", in: "Libraries", imports: ["AppInterface", "Basics", "TestPhone", "Text", "Wire"]),
        cSource("CPhoneClock"),
        cSource("CPhoneFiles"),
        module(
            "UnlockGuest", in: "Libraries",
            imports: [
                "AppInterface", "AppLife", "Basics", "CPhoneClock", "CPhoneFiles", "GuestWire", "LocalAuthentication",
                "TestPhone", "Text", "Wire",
            ]),
        .plugin(name: "UnlockClocks", capability: .buildTool(), path: "Sources/Libraries/UnlockClocks"),
        program("OverlayCompiler", in: "Libraries", imports: ["Overlay"]),
        program(
            "Example", in: "Libraries",
            imports: ["Combine", "CryptoKit", "LocalAuthentication", "Security", "SwiftUI", "UnlockGuest", "os"]),
        program("KeychainBenchmark", in: "Development", imports: ["Security", "TestPhone"]),
        program("TestGuest", imports: ["Combine", "LocalAuthentication", "UIKit", "UnlockGuest", "os"]),
        withPhoneClocks(helpers("Graces", imports: ["Combine", "PhoneClocks", "UIKit"])),
        withPhoneClocks(
            tests(
                "PlatformTests",
                imports: [
                    "Combine", "CryptoKit", "Graces", "LocalAuthentication", "PhoneClocks", "SwiftUI", "UIKit",
                    "UnlockTesting", "os",
                ])),
        helpers("Tokens", imports: ["Security"]),
        tests(
            "LibraryTests",
            imports: ["AppInterface", "LocalAuthentication", "Security", "TestPhone", "Tokens", "UnlockTesting"]),
    ]
#endif
requireLayers(in: package)

// MARK: Helpers

func strict() -> [SwiftSetting] { [.treatAllWarnings(as: .error)] }

func system(_ name: String) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)")
}

func system(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

func cSource(_ name: String) -> Target {
    .target(name: name, path: "Sources/System/\(name)", cSettings: [.treatAllWarnings(as: .error)])
}

func module(_ name: String, in folder: String, imports: [Target.Dependency], links: [LinkerSetting] = []) -> Target {
    .target(
        name: name, dependencies: imports, path: "Sources/\(folder)/\(name)", swiftSettings: strict(),
        linkerSettings: links)
}

/// Embedding is slow to compile, so the files have a module of their own, which seldom changes.
func assets(_ name: String, in folder: String, imports: [Target.Dependency], files: [String]) -> Target {
    .target(
        name: name, dependencies: imports, path: "Sources/\(folder)/\(name)",
        resources: files.map(Resource.embedInCode), swiftSettings: strict())
}

func program(_ name: String, in folder: String, imports: [Target.Dependency]) -> Target {
    .executableTarget(name: name, dependencies: imports, path: "Sources/\(folder)/\(name)", swiftSettings: strict())
}

func program(_ name: String, imports: [Target.Dependency]) -> Target {
    .executableTarget(name: name, dependencies: imports, path: "Tests/\(name)", swiftSettings: strict())
}

func helpers(_ name: String, imports: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: imports, path: "Tests/\(name)", swiftSettings: strict())
}

func tests(_ name: String, imports: [Target.Dependency], files: [String] = []) -> Target {
    // `make test` optimizes what is tested. The tests themselves would only take long to compile.
    .testTarget(name: name, dependencies: imports, exclude: files, swiftSettings: strict() + [.unsafeFlags(["-Onone"])])
}

func withPhoneClocks(_ target: Target) -> Target {
    target.plugins = ["UnlockClocks"]
    return target
}

/// A target may import only those that stand before it, which keeps the layers apart.
func requireLayers(in package: Package) {
    var earlier: Set<String> = []
    for target in package.targets {
        for case .byNameItem(let name, _) in target.dependencies where !earlier.contains(name) {
            fatalError("\(target.name) imports \(name), which stands after it in Package.swift.")
        }
        earlier.insert(target.name)
    }
}
