import Scenarios
import Text

extension History {
    /// The run as a file to hand on, with stand-ins for a guest's PINs. Nil if the guest goes otherwise with them.
    package func maskedFeature(language: Language) -> String? {
        let pins = nodes.compactMap { node -> String? in
            guard case .fill(let field, let text) = node.recorded?.action, field.takesSecret else { return nil }
            return text
        }
        let mask = Mask(hiding: pins)
        let real = feature(language: language)
        guard !mask.isEmpty else { return real }
        let lines = real.split(separator: "\n", omittingEmptySubsequences: false)
        let masked = lines.map { String($0).changingQuotedPart(by: mask.ofTyping) }.joined(separator: "\n")
        return results(of: masked).elementsEqual(results(of: real)) { $0.ended(as: $1) } ? masked : nil
    }

    private func results(of feature: String) -> [ScenarioResult] {
        var reader = ScriptReader(vocabulary: setup.design.vocabulary)
        return Runner(setup: setup).run((try? reader.scripts(in: feature, file: "")) ?? [])
    }
}
