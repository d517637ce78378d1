import AppInterface
import Diagram
import Text

/// Both machines as text for other tools. An edge that the specification does not draw is marked as added.
package struct StateDiagrams {
    private let machines: [StateDiagram.Machine]
    private let language: Language

    package init(of diagram: StateDiagram, in language: Language) {
        machines = diagram.machines
        self.language = language
    }

    package var mermaid: String {
        let blocks = machines.enumerated().flatMap { index, machine in
            ["  state \"\(machine.title[language])\" as machine\(index + 1) {", "    [*] --> " + machine.start.name]
                + machine.edges.map { "    \($0.from.name) --> \($0.to.name): \(label($0))" } + ["  }"]
        }
        return (["stateDiagram-v2"] + blocks).joined(separator: "\n") + "\n"
    }

    package var dot: String {
        let blocks = machines.enumerated().flatMap { index, machine in
            ["  subgraph cluster\(index + 1) {", "    label=\"\(machine.title[language])\";"]
                + machine.edges.map {
                    "    \($0.from.name) -> \($0.to.name) [label=\"\(label($0))\"\($0.isInSpec ? "" : ", style=dashed")];"
                } + ["  }"]
        }
        return (["digraph unlocksim {", "  node [shape=box, style=rounded];"] + blocks + ["}"]).joined(separator: "\n")
            + "\n"
    }

    private func label(_ edge: Transition) -> String {
        edge.trigger[language] + (edge.isInSpec ? "" : " (\(Phrase.diagram(.addedEdge)[language]))")
    }
}
