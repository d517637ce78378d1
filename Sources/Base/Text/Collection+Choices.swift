/// Two choices that the making of texts and lists keeps coming to.
extension RangeReplaceableCollection {
    /// Empty otherwise.
    package func only(if isWanted: Bool) -> Self { if isWanted { self } else { Self() } }

    package var nonEmpty: Self? { if isEmpty { nil } else { self } }
}
