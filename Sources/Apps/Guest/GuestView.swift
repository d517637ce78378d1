import AppInterface
import GuestWire
import Wire

/// The view that a guest answered with, and its own id for each button and field.
package struct GuestView: Sendable {
    private(set) var view: View = View(page: "", title: "", elements: [])
    private(set) var links: [String] = []
    /// It wants to hear of protected data, and of its timers until it is suspended.
    private(set) var runsInBackground: Bool = false
    /// What the guest has done that a phone would have done otherwise.
    private(set) var whyNotJudged: String?
    private var buttonIDs: [ButtonID: String] = [:]
    private var fieldIDs: [Field: String] = [:]
    private var hasPrivateText: Bool = false

    /// Before the first turn.
    init() {}

    package init(_ json: JSON, elementLimit: Int) throws(ProtocolError) {
        let params = try Parameters(json, of: "the view")
        let described = try params.required("elements", "a list", \.elements)
        var elements: [View.Element] = []
        for element in described {
            elements += try read(Parameters(element, of: "an element"), after: elements)
            guard elements.count <= elementLimit else {
                throw ProtocolError("a view has over \(elementLimit) elements and lines of text")
            }
        }
        let title = try params.optional("title", "a string", \.string) ?? ""
        let controls = Array(buttonIDs.values) + fieldIDs.values
        view = View(
            page: controls.sorted().joined(separator: " "), title: title.withFewMarks.printable, elements: elements)
        view.hasPrivateText = hasPrivateText
        view.enablingID = buttonIDs[.enable]
        links = try params.optional("links", "a list of strings", Self.links) ?? []
        runsInBackground = try params.optional("runsInBackground", "true or false", \.bool) ?? false
        whyNotJudged = try params.optional("notJudged", "a string", \.string).map(AppOutput.clipped)
    }

    private static func links(in json: JSON) -> [String]? {
        guard let elements = json.elements, elements.allSatisfy({ $0.string != nil }) else { return nil }
        return elements.compactMap(\.string)
    }

    func id(of button: ButtonID) -> String? { buttonIDs[button] }
    func id(of field: Field) -> String? { fieldIDs[field] }

    private mutating func read(_ element: Parameters, after earlier: [View.Element]) throws(ProtocolError)
        -> [View.Element]
    {
        switch try element.choice("type", among: ["text", "button", "field"].map { ($0, $0) }) {
        case "button": [.buttons([try button(element, after: earlier.flatMap(\.buttons))])]
        case "field": [try field(element)]
        default: try lines(of: element)
        }
    }

    private mutating func lines(of element: Parameters) throws(ProtocolError) -> [View.Element] {
        let lines = try element.text("text").withFewMarks.split(whereSeparator: \.isNewline)
        let isPrivate = try element.optional("private", "true or false", \.bool) ?? false
        if isPrivate, !lines.isEmpty { hasPrivateText = true }
        return lines.map { .text(String($0).printable) }
    }

    /// The first button with a role has it. Any other goes by its label, with a number if that is taken.
    private mutating func button(_ element: Parameters, after earlier: [View.Element.Button]) throws(ProtocolError)
        -> View.Element.Button
    {
        let id = try element.text("id")
        let label = try element.text("label").withFewMarks.printable
        let role = try element.optionalChoice("role", among: ButtonID.roles.map { ($0.name, $0) })
        if let role, buttonIDs[role] == nil {
            buttonIDs[role] = id
            return View.Element.Button(label: label, action: .button(role), isPrimary: role == .unlock)
        }
        let button = ButtonID("#" + id)
        buttonIDs[button] = id
        let twins = earlier.count { $0.label == label }
        var name = label
        if twins > 0 { name += " (\(twins + 1))" }
        return View.Element.Button(label: label, action: .named(name, button))
    }

    private mutating func field(_ element: Parameters) throws(ProtocolError) -> View.Element {
        let id = try element.text("id")
        let label = try element.text("label").withFewMarks.printable
        let isSecure = try element.optional("secure", "true or false", \.bool) ?? false
        let role = try element.optionalChoice(
            "role", among: [("password", Field.password), ("pin", .pin), ("secret", .secret)])
        var field = Field.other(id: id, label: label, isSecure: isSecure)
        if let role, fieldIDs[role] == nil { field = role }
        fieldIDs[field] = id
        guard field == .pin else { return .field(field, label: label, submit: nil) }
        let digits = try element.optional("digits", "a number from 4 to 8") { json in
            json.integer.flatMap { Keypad.pinLengths.contains($0) ? $0 : nil }
        }
        return .keypad(Keypad(.pin, label: label, length: digits ?? 6))
    }
}
