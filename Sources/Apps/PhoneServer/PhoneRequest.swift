import AppInterface
import Basics
import GuestWire
import Wire

/// What a client of `unlocksim phone` can ask. docs/phone-command.md defines each.
enum PhoneRequest {
    case reset, state, history, finish, answerPrompt
    case apply(String, pausing: Bool)
    case wait(Milliseconds, pausing: Bool)
    case measure(String)
    case answerPromptsWith(String)
    case readFile(String)
    case writeFile(String, Bytes)
    case removeFile(String)
    case guest(GuestCall)

    init(method: String, params json: JSON?) throws(ProtocolError) {
        let params = try Parameters(ofCall: method, json)
        switch method {
        case "phone.reset": self = .reset
        case "phone.state": self = .state
        case "phone.history": self = .history
        case "phone.finish": self = .finish
        case "phone.answerPrompt": self = .answerPrompt
        case "phone.apply": self = try .apply(params.text("sentence"), pausing: params.isPausing())
        case "phone.wait": self = try .wait(params.span(), pausing: params.isPausing())
        case "phone.measure": self = .measure(try params.text("sentence"))
        case "phone.answerPromptsWith": self = .answerPromptsWith(try params.text("sentence"))
        case "file.read": self = .readFile(try params.text("name"))
        case "file.write":
            self = try .writeFile(params.text("name"), params.required("bytes", "base64", \.base64Bytes))
        case "file.remove": self = .removeFile(try params.text("name"))
        default: self = .guest(try GuestCall(method: method, params: json))
        }
    }
}

extension Parameters {
    fileprivate func isPausing() throws(ProtocolError) -> Bool {
        try optional("pausing", "true or false", \.bool) ?? false
    }

    fileprivate func span() throws(ProtocolError) -> Milliseconds {
        try required("milliseconds", "a number that is not negative") { member in
            guard let span = member.integer, span >= 0 else { return nil }
            return span
        }
    }
}
