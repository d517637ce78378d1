import Foundation
import Storage
import TestSupport
import Testing

/// The compiler lets a module import whatever its imports do, because of the loop at the end of Package.swift. This does not.
struct LayerTests {
    private var listed: [String: Set<String>] = [:]
    private var imported: [String: Set<String>] = [:]
    private var layers: [String: Int] = [:]

    init() throws {
        let manifest = try TextFile.read(Project.root + "/Package.swift")
        let systemLibraries = manifest.matches(of: /(?:system|cSource)\("(\w+)"/).map { String($0.1) }
        let targets = manifest.matches(of: /"(\w+)",\s*(?:in: "(\w+)",\s*)?imports: \[([^\]]*)\]/)
        let ours = Set(systemLibraries + targets.map { String($0.1) })
        for target in targets {
            let name = String(target.1)
            let folder = target.2.map { "Sources/" + $0 } ?? "Tests"
            layers[name] = ["Core", "Tools", "Interface", "Libraries"].firstIndex { $0 == target.2.map(String.init) }
            listed[name] = Set(target.3.matches(of: /\w+/).map { String($0.0) })
            imported[name] = try Self.imports(under: "\(Project.root)/\(folder)/\(name)").intersection(ours)
        }
    }

    private static func imports(under folder: String) throws -> Set<String> {
        let lines = try Files.find(suffix: ".swift", under: folder).flatMap {
            try TextFile.read($0).components(separatedBy: "\n").prefix(30)
        }
        let pattern = /(?:@\w+ )?import (?:enum |struct )?(\w+)/
        return Set(
            lines.filter { $0.hasPrefix("import") || $0.hasPrefix("@") }.compactMap {
                $0.prefixMatch(of: pattern).map { String($0.1) }
            })
    }

    private func reached(from name: String) -> Set<String> {
        let direct = imported[name] ?? []
        return direct.reduce(direct) { $0.union(reached(from: $1)) }
    }

    @Test func packageSwiftListsWhatEachModuleImports() {
        #expect(listed.count > 25)
        for (name, imports) in listed { #expect(imports == imported[name], "\(name)") }
    }

    @Test func noModuleImportsFromALayerAboveIt() {
        #expect(layers["Phone"] == 0 && layers["Workbench"] == 2)
        for (name, layer) in layers { #expect(reached(from: name).allSatisfy { layers[$0] ?? 0 <= layer }, "\(name)") }
    }

    @Test func thePhoneAndTheSimulationKnowNoApp() {
        for name in ["Phone", "Simulation", "Vocabulary"] {
            #expect(
                reached(from: name).contains("AppInterface")
                    && reached(from: name).isDisjoint(with: ["VaultApp", "PD107"]))
        }
    }

    @Test func anAppReachesOnlyTheInterface() {
        for name in ["VaultApp", "TinyApp"] {
            #expect(
                reached(from: name).contains("AppInterface")
                    && reached(from: name).isDisjoint(with: ["Phone", "Simulation", "Backend"]))
        }
    }

    @Test func theLibrariesForATeamsCodeNeedOnlySodiumAndCrypto() {
        for name in ["Security", "LocalAuthentication", "UnlockTesting"] {
            let systemLibraries = reached(from: name).filter { listed[$0] == nil }
            // CWidth is the C library's own `wcwidth`.
            #expect(systemLibraries == ["CSodium", "CCrypto", "CWidth"] && !reached(from: name).contains("VaultApp"))
        }
    }

    @Test func onlyPD107LooksInsideItsApp() {
        let importers = imported.filter { $0.value.contains("VaultApp") && !$0.key.hasSuffix("Tests") }
        #expect(Array(importers.keys) == ["PD107"])
    }
}
