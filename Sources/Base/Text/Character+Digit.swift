extension Character {
    /// From 0 to 9. `isNumber` also takes fractions and other scripts' numerals.
    package var isDigit: Bool { isASCII && isNumber }
}
