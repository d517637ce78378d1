import Foundation

extension UserDefaults {
    /// A number is an `NSNumber`, as on an iPhone, so it can be read as another kind of number than was stored.
    public func value(forKey key: String) -> Any? {
        let stored = object(forKey: key)
        return stored as? NSNumber ?? stored
    }

    public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}

extension FileManager {
    /// The app has every group that it names. In a guest the folder is part of its container.
    public func containerURL(forSecurityApplicationGroupIdentifier group: String) -> URL? {
        guard !group.isEmpty, !group.contains("/"), !group.hasPrefix(".") else { return nil }
        let home =
            ProcessInfo.processInfo.environment["UNLOCKSIM_CONTAINER"].map { URL(filePath: $0) }
            ?? temporaryDirectory.appending(path: "unlocksim-" + Self.testRun)
        let folder = home.appending(path: "AppGroups/" + group, directoryHint: .isDirectory)
        do { try createDirectory(at: folder, withIntermediateDirectories: true) } catch { return nil }
        return folder
    }

    private static let testRun: String = UUID().uuidString
}
