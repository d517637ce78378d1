import Overlay
import Testing

struct RewriterTests {
    private func rewritten(_ source: String) -> String {
        let text = Rewriter.rewrite(Array(source.utf8), leavingOutImportsOf: ["Firebase"]).text
        return String(decoding: text, as: UTF8.self).split(separator: " ").joined(separator: " ")
    }

    @Test(arguments: [
        ("#if os(iOS) && !os( iOS )", "#if true && !true"),
        ("#if os(macOS) || os(Linux)", "#if os(macOS) || os(Linux)"),
        ("@objc(VALValet) public class A", "public class A"),
        ("@objcMembers class É { @objc func é() }", "class É { func é() }"),
        ("@objc(a:\r\nb:) func a()", "\r\n func a()"), ("@objc public protocol P {", "public protocol P: AnyObject {"),
        ("@objc protocol P: Q {", "protocol P: Q {"), ("f(#selector(lock))", "f(Selector(Self.lock))"),
        ("#selector(self.lock(_:))", "Selector(Self.lock(_:))"), ("#selector(Lock.lock)", "Selector(Lock.lock)"),
        ("@preconcurrency import Firebase.Auth\nimport os", "@preconcurrency import Swift\nimport os"),
        ("import class Firebase.Auth", "import Swift"), ("@objc (Lock) class A", "class A"),
        ("d.object(forKey: k(1)) as? Double ?? 0", "d.object(forKey: k(1)) as? NSNumber as? Double ?? 0"),
        ("import os.log", "import os"),
        ("import class UIKit.UIScene", "import class UIKit.UIScene"),
        ("let a = /\"/\n@objc var b", "let a = /\"/\n var b"),
    ])
    func whatLinuxLacksIsRewritten(source: String, expected: String) { #expect(rewritten(source) == expected) }

    @Test(arguments: [
        "// @objc os(iOS)", "/* /* */ @objc */", #""@objc \" #selector(a)""#, ##"#"\" "@objc"#"##,
        "\"\"\"\n\" @objc\n\"\"\"",
        #""\(f("@objc")) @objc""#, "device.os(iOS)", "d.object(forKey: k) as? Date", "chaos(iOS)", "@objcish",
        "\"never closed \\", "/* never closed",
        "#", "@",
    ])
    func commentsStringsAndOtherNamesAreLeft(source: String) { #expect(rewritten(source) == source) }

    @Test func bytesThatAreNotTextAreKept() {
        #expect(Rewriter.rewrite([0x2f, 0x2f, 0xe9, 0x0a, 0xff]).text == [0x2f, 0x2f, 0xe9, 0x0a, 0xff])
    }
}
