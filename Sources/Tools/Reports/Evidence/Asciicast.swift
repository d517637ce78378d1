import Wire

/// A terminal recording in asciicast version 2.
package enum Asciicast {
    package static func text(title: String, width: Int, height: Int, frames: [String]) -> String {
        let header = JSON(["version": 2, "width": width, "height": height, "title": title.printable])
        // The last, empty event keeps the final frame on screen for as long as the others.
        let events = (frames + [""]).enumerated().map { "[\($0 * 4).0,\"o\",\(JSON.string($1).printableText)]\n" }
        return header.printableText + "\n" + events.joined()
    }
}
