import AppInterface
import Wire

extension CallSite {
    /// One that cannot be used is left out, since it changes nothing about the call.
    package init?(_ json: JSON?) {
        guard let file = json?["file"]?.string, let line = json?["line"]?.integer else { return nil }
        guard (1...1000).contains(file.utf8.count), line > 0 else { return nil }
        self.init(file: file, line: line)
    }
}
