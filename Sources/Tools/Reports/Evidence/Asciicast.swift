import Wire

/// The lines of a terminal recording in asciicast version 2.
package enum Asciicast {
    package static func header(title: String, width: Int, height: Int) -> String {
        JSON(["version": 2, "width": width, "height": height, "title": title.printable]).printableText + "\n"
    }

    /// They are numbered from 0.
    package static func event(_ number: Int, showing frame: String) -> String {
        "[\(number * 4).0,\"o\",\(JSON.string(frame).printableText)]\n"
    }
}
