import Workbench

/// Turns a terminal's bytes into input.
///
/// ncurses' own reader is not used: it ignores SGR mouse reports under tmux, merges quick clicks, and knows no paste.
/// The Escape key, Alt with a key and an arrow all begin with the same byte, and only the pauses tell them apart.
package struct InputDecoder {
    /// How many bytes were read, and what they meant, if anything.
    private typealias Reading = (length: Int, input: Input?)

    /// What is known of the last Escape byte.
    private enum Escape {
        case unremarkable
        /// It waits, and a pause has followed it. So it is not Alt, but may be a sequence that a slow link split.
        case paused
        /// It was given out as the key. The rest of a sequence that comes even later must still not act as letters.
        case delivered
    }

    /// In milliseconds.
    private enum Pause {
        static let afterAlt: Int = 25
        static let afterEscape: Int = 125
        static let inSequence: Int = 1000
        static let inPaste: Int = 3000
    }

    private static let escapeByte: UInt8 = 27
    private static let introducers: [UInt8] = Array("[O".utf8)

    private var pending: ArraySlice<UInt8> = []
    private var paste: Paste?
    private var escape: Escape = .unremarkable

    package init() {}

    /// After how many milliseconds of silence `timeOut` is due. Nil if nothing waits.
    package var patience: Int? {
        if paste?.holdsInterrupt == true { return Pause.afterEscape }
        if paste != nil { return Pause.inPaste }
        guard !pending.isEmpty else { return nil }
        guard pending.allSatisfy({ $0 == Self.escapeByte }) else { return Pause.inSequence }
        if escape == .paused { return Pause.afterEscape }
        return Pause.afterAlt
    }

    package mutating func decode(_ bytes: [UInt8]) -> [Input] {
        guard let first = bytes.first else { return [] }
        let continuesSequence = Self.introducers.contains(first)
        var inputs: [Input] = []
        if escape == .paused, !continuesSequence { inputs = takeEscapeKeys() }
        if escape == .delivered, continuesSequence, bytes.count > 1 { pending = [Self.escapeByte] }
        escape = .unremarkable
        pending = Array(pending + bytes)[...]
        while !pending.isEmpty, let reading = paste == nil ? read() : readPaste() {
            pending = pending.dropFirst(reading.length)
            if let input = reading.input { inputs.append(input) }
        }
        return inputs
    }

    /// No byte has come for as long as `patience` said.
    package mutating func timeOut() -> [Input] {
        if let unfinished = paste.take() {
            pending = []
            if unfinished.holdsInterrupt { return [.key(.control("c"))] }
            return [unfinished.input]
        }
        guard !pending.isEmpty, pending.allSatisfy({ $0 == Self.escapeByte }) else {
            pending = []
            return []
        }
        guard escape == .paused else {
            escape = .paused
            return []
        }
        escape = .delivered
        return takeEscapeKeys()
    }

    private mutating func takeEscapeKeys() -> [Input] {
        defer { pending = [] }
        return pending.map { _ in .key(.escape) }
    }

    private mutating func readPaste() -> Reading? {
        if pending.starts(with: Paste.end) { return (Paste.end.count, paste.take()?.input) }
        guard !Paste.end.starts(with: pending), let byte = pending.first else { return nil }
        paste?.append(byte)
        return (1, nil)
    }

    /// Nil if more bytes are needed.
    private mutating func read() -> Reading? {
        guard pending.first == Self.escapeByte else { return Self.key(in: pending) }
        let rest = pending.drop { $0 == Self.escapeByte }
        guard let next = rest.first else { return nil }
        if pending.count - rest.count > 1 {
            // Some terminals send Alt with an arrow as two Escape bytes and the arrow's own.
            if Self.introducers.contains(next) { return (1, nil) }
            return (1, .key(.escape))
        }
        if Self.introducers.contains(next) { return readSequence() }
        guard let (length, input) = Self.key(in: rest) else { return nil }
        // Nothing is bound to Alt, so such a key is ignored. Only the way out always works.
        guard input == .key(.control("c")) else { return (1 + length, nil) }
        return (1 + length, input)
    }

    private static func key(in bytes: ArraySlice<UInt8>) -> Reading? {
        guard let first = bytes.first else { return nil }
        switch first {
        case 10, 13: return (1, .key(.enter))
        case 9: return (1, .key(.tab))
        case 8, 127: return (1, .key(.backspace))
        case 1...26: return (1, .key(.control(Character(Unicode.Scalar(first + 96)))))
        case 0..<32: return (1, nil)
        default:
            let length = max(1, min(4, (~first).leadingZeroBitCount))
            guard bytes.count >= length else {
                if bytes.dropFirst().allSatisfy(UTF8.isContinuation) { return nil }
                return (1, nil)
            }
            guard let character = String(validating: bytes.prefix(length), as: UTF8.self)?.first else {
                return (1, nil)
            }
            return (length, .key(.character(character)))
        }
    }

    private mutating func readSequence() -> Reading? {
        let body = pending.dropFirst(2)
        // The Linux console sends F1 as ESC [ [ A.
        let skipped = if body.first == UInt8(ascii: "[") { 1 } else { 0 }
        guard let end = body.dropFirst(skipped).firstIndex(where: { !(0x20..<0x40).contains($0) }) else {
            guard pending.count > 32 else { return nil }
            return (pending.count, nil)
        }
        // A control key cuts a sequence short, and keeps its own meaning.
        guard body[end] >= 0x20 else { return (end - pending.startIndex, nil) }
        let text = String(decoding: body[...end], as: UTF8.self)
        // A terminal without SGR reports sends three raw bytes after ESC [ M, which must not act as keys.
        if text == "M", pending.dropFirst().first == UInt8(ascii: "[") {
            guard body.count >= 4 else { return nil }
            return (6, Self.mouse(body.dropFirst().prefix(3).map { Int($0) - 32 }))
        }
        if text == "200~" { paste = Paste() }
        let isPress = text.hasPrefix("<") && text.hasSuffix("M")
        let length = end - pending.startIndex + 1
        guard isPress else { return (length, Self.keys[text].map(Input.key)) }
        let numbers = text.dropFirst().dropLast().split(separator: ";").compactMap { UInt16($0).map(Int.init) }
        return (length, Self.mouse(numbers))
    }

    private static func mouse(_ numbers: [Int]) -> Input? {
        guard numbers.count == 3 else { return nil }
        switch numbers[0] {
        case 0: return .click(x: numbers[1] - 1, y: numbers[2] - 1)
        case 64, 65: return .wheel(down: numbers[0] == 65)
        default: return nil
        }
    }

    private static let keys: [String: Keystroke] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "Z": .backTab, "M": .enter, "5~": .pageUp, "6~": .pageDown,
        "P": .help, "11~": .help, "[A": .help,
    ]
}

/// A bracketed paste whose end has not come yet.
private struct Paste {
    static let end: [UInt8] = Array("\u{1b}[201~".utf8)
    private static let limit: Int = 8192

    private var bytes: [UInt8] = []
    /// Ctrl-C is text if the paste ends, and the user's own key if it does not.
    private(set) var holdsInterrupt: Bool = false

    var input: Input { .paste(String(decoding: bytes, as: UTF8.self)) }

    mutating func append(_ byte: UInt8) {
        if byte == 3 { holdsInterrupt = true }
        if bytes.count < Self.limit { bytes.append(byte) }
    }
}
