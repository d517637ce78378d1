import Foundation

extension Element {
    /// Stands in for what an app keeps in its own files, such as notes or photos. The owner enters it once, and it is a
    /// private text from then on. A reinstall removes it, and a backup brings it back.
    ///
    /// Only its presence is stored, since how the real app stores its data is not what the guest shows.
    public static var ownersData: Element {
        let file = URL(filePath: NSHomeDirectory()).appending(path: "owners-data")
        if FileManager.default.fileExists(atPath: file.path) { return .text("The owner's data", isPrivate: true) }
        return .secretField("The owner's data") { _ in try? Data().write(to: file) }
    }
}
