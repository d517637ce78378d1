import PD107
import Text

/// Both machines, from the transition table. An edge that PD-107 does not draw is marked as added.
package struct StateDiagrams {
    private let language: Language

    package init(in language: Language) { self.language = language }

    private var machines: [(name: String, start: String, edges: [Transition])] {
        [
            (
                Phrase.diagram(.appMachine)[language], AppState.locked.rawValue,
                Transition.all.filter { !$0.isLifecycle }
            ),
            (
                Phrase.diagram(.biometricMachine)[language], Lifecycle.disabled.rawValue,
                Transition.all.filter(\.isLifecycle)
            ),
        ]
    }

    package var mermaid: String {
        let blocks = machines.enumerated().flatMap { index, machine in
            ["  state \"\(machine.name)\" as machine\(index + 1) {", "    [*] --> " + machine.start]
                + machine.edges.map { "    \($0.from.name) --> \($0.to.name): \(label($0))" } + ["  }"]
        }
        return (["stateDiagram-v2"] + blocks).joined(separator: "\n") + "\n"
    }

    package var dot: String {
        let blocks = machines.enumerated().flatMap { index, machine in
            ["  subgraph cluster\(index + 1) {", "    label=\"\(machine.name)\";"]
                + machine.edges.map {
                    "    \($0.from.name) -> \($0.to.name) [label=\"\(label($0))\"\($0.isInSpec ? "" : ", style=dashed")];"
                } + ["  }"]
        }
        return (["digraph unlocksim {", "  node [shape=box, style=rounded];"] + blocks + ["}"]).joined(separator: "\n")
            + "\n"
    }

    private func label(_ edge: Transition) -> String {
        edge.trigger[language] + (edge.isInSpec ? "" : " (\(Phrase.frame(.addedEdge)[language]))")
    }
}
