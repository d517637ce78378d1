import Foundation

/// How serious a line is.
public struct OSLogType: Sendable, Hashable {
    let name: String

    public static let debug: OSLogType = OSLogType(name: "debug")
    public static let info: OSLogType = OSLogType(name: "info")
    public static let `default`: OSLogType = OSLogType(name: "notice")
    public static let error: OSLogType = OSLogType(name: "error")
    public static let fault: OSLogType = OSLogType(name: "fault")
}

/// Where lines go.
public final class OSLog: Sendable {
    public static let `default`: OSLog = OSLog(label: "")
    public static let disabled: OSLog = OSLog(label: nil)

    /// Nil if it takes no lines.
    private let label: String?

    private init(label: String?) { self.label = label }

    public convenience init(subsystem: String, category: String) { self.init(label: "[\(subsystem):\(category)] ") }

    func write(_ text: String, as level: OSLogType) {
        guard let label else { return }
        print("\(label)\(level.name): \(text)")
    }
}

/// Its lines are the app's output, as they would read on a phone with no debugger.
public struct Logger: Sendable {
    private let destination: OSLog

    public init() { destination = .default }

    public init(_ log: OSLog) { destination = log }

    public init(subsystem: String, category: String) { destination = OSLog(subsystem: subsystem, category: category) }

    public func log(level: OSLogType, _ message: OSLogMessage) { destination.write(message.text, as: level) }

    public func log(_ message: OSLogMessage) { log(level: .default, message) }
    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
    public func info(_ message: OSLogMessage) { log(level: .info, message) }
    public func notice(_ message: OSLogMessage) { log(level: .default, message) }
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }
    public func error(_ message: OSLogMessage) { log(level: .error, message) }
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
