import Simulation

/// The world at the start of a step, or after one of its actions. A shortcut passes through several.
package struct Moment: Sendable {
    /// Nil at the start.
    package let action: Action?
    /// What that action caused.
    package let entries: [TraceEntry]
    package var world: JudgedWorld
}
