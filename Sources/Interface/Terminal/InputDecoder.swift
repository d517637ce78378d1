import Workbench

/// Turns a terminal's bytes into input.
///
/// ncurses' own reader is not used: it ignores SGR mouse reports under tmux, merges quick clicks, and knows no paste.
package struct InputDecoder {
    private static let escape: UInt8 = 27
    private static let pasteEnd: [UInt8] = Array("\u{1b}[201~".utf8)
    private static let pasteLimit: Int = 8192

    private var pending: ArraySlice<UInt8> = []
    private var pasted: [UInt8]?

    package init() {}

    /// True while bytes wait that may be the Escape key, or the start of a longer sequence.
    package var isWaiting: Bool { !pending.isEmpty && pasted == nil }

    /// `isFinal` says that no more bytes followed in time.
    package mutating func decode(_ bytes: [UInt8], isFinal: Bool = false) -> [Input] {
        pending = Array(pending + bytes)[...]
        var inputs: [Input] = []
        while !pending.isEmpty {
            guard let (length, input) = pasted != nil ? readPaste() : read() ?? (isFinal ? abandon() : nil) else {
                break
            }
            pending = pending.dropFirst(length)
            if let input { inputs.append(input) }
        }
        return inputs
    }

    private func abandon() -> (Int, Input?) {
        pending.first == Self.escape && pending.count <= 2 ? (1, .key(.escape)) : (pending.count, nil)
    }

    private mutating func readPaste() -> (Int, Input?)? {
        if pending.starts(with: Self.pasteEnd) {
            return (Self.pasteEnd.count, .paste(String(decoding: pasted.take() ?? [], as: UTF8.self)))
        }
        guard !Self.pasteEnd.starts(with: pending), let byte = pending.first else { return nil }
        if pasted?.count ?? 0 < Self.pasteLimit { pasted?.append(byte) }
        return (1, nil)
    }

    /// Nil if more bytes are needed.
    private mutating func read() -> (Int, Input?)? {
        guard let first = pending.first else { return nil }
        switch first {
        case Self.escape: return readSequence()
        case 10, 13: return (1, .key(.enter))
        case 9: return (1, .key(.tab))
        case 8, 127: return (1, .key(.backspace))
        case 1...26: return (1, .key(.control(Character(Unicode.Scalar(first + 96)))))
        case 0..<32: return (1, nil)
        default:
            let length = max(1, min(4, (~first).leadingZeroBitCount))
            guard pending.count >= length else { return nil }
            guard let character = String(validating: pending.prefix(length), as: UTF8.self)?.first else {
                return (1, nil)
            }
            return (length, .key(.character(character)))
        }
    }

    private mutating func readSequence() -> (Int, Input?)? {
        guard let introducer = pending.dropFirst().first else { return nil }
        guard introducer == UInt8(ascii: "[") || introducer == UInt8(ascii: "O") else { return (1, .key(.escape)) }
        let body = pending.dropFirst(2)
        // The Linux console sends F1 as ESC [ [ A.
        let skipped = body.first == UInt8(ascii: "[") ? 1 : 0
        guard let end = body.dropFirst(skipped).firstIndex(where: { !(0x20..<0x40).contains($0) }) else {
            return pending.count > 32 ? (pending.count, nil) : nil
        }
        let text = String(decoding: body[...end], as: UTF8.self)
        // A terminal without SGR reports sends three raw bytes after ESC [ M, which must not act as keys.
        if text == "M", introducer == UInt8(ascii: "[") {
            guard body.count >= 4 else { return nil }
            return (6, Self.mouse(body.dropFirst().prefix(3).map { Int($0) - 32 }))
        }
        if text == "200~" { pasted = [] }
        let isPress = text.hasPrefix("<") && text.hasSuffix("M")
        let input =
            isPress
            ? Self.mouse(text.dropFirst().dropLast().split(separator: ";").compactMap { UInt16($0).map(Int.init) })
            : Self.keys[text].map(Input.key)
        return (end - pending.startIndex + 1, input)
    }

    private static func mouse(_ numbers: [Int]) -> Input? {
        guard numbers.count == 3 else { return nil }
        return numbers[0] == 0
            ? .click(x: numbers[1] - 1, y: numbers[2] - 1)
            : numbers[0] & ~1 == 64 ? .wheel(down: numbers[0] == 65) : nil
    }

    private static let keys: [String: Keystroke] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "Z": .backTab, "M": .enter, "5~": .pageUp, "6~": .pageDown,
        "P": .help, "11~": .help, "[A": .help,
    ]
}
