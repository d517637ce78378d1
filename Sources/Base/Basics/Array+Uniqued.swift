extension Array where Element: Equatable {
    /// The first of each, in order.
    package var uniqued: [Element] { reduce(into: []) { if !$0.contains($1) { $0.append($1) } } }
}
