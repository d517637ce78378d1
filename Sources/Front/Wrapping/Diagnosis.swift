import Basics
import Foundation
import Storage
import Text

/// Says in plain words what each file of a guest lacks, and what to do about it.
package struct Diagnosis {
    private static let viewNames: Set<String> = [
        "App", "Binding", "Button", "Color", "Environment", "EnvironmentObject", "HStack", "Image", "ObservedObject",
        "Scene",
        "State", "StateObject", "Text", "UIColor", "UIImage", "UIView", "UIViewController", "UIWindow", "VStack",
        "View",
        "ViewModifier", "ZStack",
    ]
    /// A file that names one of these declares a view. The others may be a single line of a lock.
    private static let viewTypes: Set<String> = ["App", "UIViewController", "View", "ViewModifier"]

    private let package: GuestPackage
    private let errors: [CompilerError]
    private let declarations: Declarations

    /// What the files lack is looked for among the Swift files of the app's folder.
    package init(of errors: [CompilerError], in package: GuestPackage, ofAppIn folder: String) {
        self.package = package
        self.errors = errors
        declarations = Declarations(of: Set(errors.compactMap(\.lack.name)), under: folder)
    }

    package func lines() throws(StorageError) -> [Phrase] {
        var lines: [Phrase] = []
        let linked = try package.linkedFiles()
        for file in (linked + errors.map(\.file)).uniqued {
            let own = errors.filter { $0.file == file }
            guard !own.isEmpty else {
                lines.append(WrapText.noErrors(file: Self.shortened(file)))
                continue
            }
            lines.append(WrapText.doesNotCompile(file: Self.shortened(file)))
            lines += explanations(of: own).map { Phrase("  ") + $0 }
        }
        return lines
    }

    private func explanations(of errors: [CompilerError]) -> [Phrase] {
        let names = errors.compactMap(\.lack.name)
        let views = names.filter { Self.viewNames.contains($0) && declarations[$0] == nil }
        if views.contains(where: Self.viewTypes.contains) {
            return [WrapText.hasViews(names: views.joined(separator: ", "))]
        }

        var lines = names.compactMap { declarations[$0] }.uniqued.map { file in
            let declared = names.filter { declarations[$0] == file }
            return WrapText.isInFile(names: declared.joined(separator: ", "), file: Self.shortened(file))
        }
        let rest = errors.filter { error in error.lack.name.flatMap { declarations[$0] } == nil }
        // Beside something that is missing, the compiler's other errors mostly follow from it.
        let hidesOthers = errors.contains { !$0.lack.isOther } && errors.contains(where: \.lack.isOther)
        lines += rest.filter { !hidesOthers || !$0.lack.isOther }.map(explanation)
        if hidesOthers { lines.append(WrapText.mayFollow) }
        return lines
    }

    private func explanation(of error: CompilerError) -> Phrase {
        let standIns = Self.shortened(package.standIns)
        let advice: Phrase
        switch error.lack {
        case .module(let name): return WrapText.lacksModule(name: name, manifest: Self.shortened(package.manifest))
        case .name(let name):
            if Self.viewNames.contains(name) || Self.looksLikeApples(name) {
                advice = WrapText.lacksPlatform(name: name, standIns: standIns)
            } else {
                advice = WrapText.lacksName(name: name, standIns: standIns)
            }
        case .member(let name, let type): advice = WrapText.lacksMember(name: name, type: type, standIns: standIns)
        case .other(let text): advice = WrapText.compilerSays(text: text)
        }
        return WrapText.atLine(number: error.line) + advice
    }

    private static func looksLikeApples(_ name: String) -> Bool {
        name.prefixMatch(of: /k?(?:UI|NS|CF|CG|CA|CC|LA|Sec)[A-Z_]|errSec|mach_|sysctl/) != nil
    }

    private static func shortened(_ path: String) -> String {
        String(Files.resolved(path).trimmingPrefix(Files.join(Files.resolved("."), "")))
    }
}
