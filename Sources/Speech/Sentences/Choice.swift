import Text

/// Reads one of a fixed set of names, in any letter case.
package enum Choice {
    package static func named<Value: CaseIterable & RawRepresentable<String>>(_ text: String, _ kind: Phrase)
        throws(InputError) -> Value
    {
        try among(Array(Value.allCases), text, kind, name: \.rawValue)
    }

    package static func among<Value>(
        _ values: [Value], _ text: String, _ kind: @autoclosure () -> Phrase, name: (Value) -> String
    ) throws(InputError) -> Value {
        let wanted = text.lowercased()
        if let value = values.first(where: { name($0).lowercased() == wanted }) { return value }
        let names = values.map(name)
        let hint = nearest(to: text, among: names, within: 2).map { InputText.didYouMean(name: $0) } ?? Phrase("")
        throw InputError(
            InputText.notAChoice(
                text: String(text.prefix(80)), kind: kind(), hint: hint, choices: names.joined(separator: ", ")))
    }

    /// By edit distance, ignoring case.
    package static func nearest(to text: String, among candidates: [String], within limit: Int = .max) -> String? {
        let wanted = Array(text.lowercased().utf8.prefix(200))
        let scored = candidates.map { ($0, distance(wanted, Array($0.lowercased().utf8))) }
        return scored.filter { $0.1 <= limit }.min { $0.1 < $1.1 }?.0
    }

    static func distance(_ left: [UInt8], _ right: [UInt8]) -> Int {
        var row = Array(0...right.count)
        for (index, letter) in left.enumerated() {
            var diagonal = row[0]
            row[0] = index + 1
            for column in right.indices {
                let cost = min(row[column] + 1, row[column + 1] + 1, diagonal + (letter == right[column] ? 0 : 1))
                diagonal = row[column + 1]
                row[column + 1] = cost
            }
        }
        return row[right.count]
    }
}
