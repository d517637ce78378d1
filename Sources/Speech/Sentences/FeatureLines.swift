extension Sequence where Element: CustomStringConvertible {
    /// Indented as a scenario's steps: the first under the keyword, and the rest under "And".
    package func featureLines(under keyword: String) -> [String] {
        enumerated().map { "    \($0 == 0 ? keyword : "And") \($1)" }
    }
}
