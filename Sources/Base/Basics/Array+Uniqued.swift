extension Array where Element: Equatable {
    /// The first of each, in order.
    package var uniqued: [Element] { reduce(into: []) { if !$0.contains($1) { $0.append($1) } } }
}

extension Array where Element: Hashable {
    /// The same, in a time that does not grow with the square of their number.
    package var uniqued: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
