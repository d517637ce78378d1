import Simulation
import Testing

struct SecretWatchTests {
    @Test(arguments: ["correct horse", "ключ", "密码密"])
    func aPasswordIsFoundInUTF16HoweverFewBytesThatTakes(password: String) {
        var watch = SecretWatch()
        watch.watch(text: password)
        let wide = password.utf16.flatMap { [UInt8($0 & 0xff), UInt8($0 >> 8)] }
        #expect(watch.finds(in: wide))
        #expect(watch.finds(in: [1, 2, 3] + Array(password.utf8)))
        #expect(!watch.finds(in: Array("nothing of the kind".utf8)))
    }

    @Test func theFirstSecretIsStillFoundAfterAThousandMore() {
        var watch = SecretWatch()
        for number in 0...1000 { watch.watch(text: "password number \(number).") }
        #expect(watch.finds(in: Array("kept: password number 0.".utf8)))
        #expect(!watch.finds(in: Array("kept: password number 1001.".utf8)))
    }
}
