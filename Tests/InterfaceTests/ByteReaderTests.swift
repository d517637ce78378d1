import Storage
import TestSupport
import Testing
import Text

struct ByteReaderTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test(arguments: [(2, nil), (3, [97, 98, 99]), (4, [97, 98, 99])] as [(Int, [UInt8]?)])
    func aFileIsReadUpToTheLimit(limit: Int, expected: [UInt8]?) throws {
        #expect(try ByteReader.contents(of: scratch.file("a", "abc"), limit: limit) == expected)
    }

    @Test func linesAreReadAcrossBlocks() throws {
        var reader = try ByteReader(scratch.file("a", String(repeating: "a", count: 70_000) + "\n\nend"))
        var lengths: [Int] = []
        while let line = try reader.nextLine() { lengths.append(line.count) }
        #expect(lengths == [70_000, 0, 3])
    }

    @Test func anEndlessLineIsCut() throws {
        var reader = try ByteReader("/dev/zero")
        let line = try reader.nextLine()
        #expect(line?.count == ByteReader.lineLimit)
    }

    @Test func aFailedReadNamesItsCause() {
        let error = #expect(throws: StorageError.self) { try ByteReader.contents(of: scratch.path) }
        #expect(error?.description.contains("Is a directory. Name a file, not a folder.") == true)
    }
}
