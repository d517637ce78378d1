import AppInterface
import Phone
import Scenarios
import Simulation
import Text

extension Screen {
    var html: String {
        var classes = ["phone"]
        if model.traits.look.isMaterial { classes.append("android") }
        if [.home, .lockScreen, .switcher].contains(page) { classes.append("dark") }

        let status = HTMLPage.tag("span", "", text: time) + HTMLPage.tag("span", "", text: isOnline ? "▂▄▆" : "offline")
        var parts = [HTMLPage.tag("div", "status", html: status)]
        if !title.isEmpty { parts.append(HTMLPage.tag("p", "title", text: title)) }
        parts += elements.map(\.html)
        if !sheet.isEmpty { parts.append(HTMLPage.tag("div", "sheet", html: sheet.map(\.html).joined())) }
        return HTMLPage.tag("div", classes.joined(separator: " "), html: parts.joined())
    }
}

extension ScreenElement<Action> {
    fileprivate var html: String {
        func paragraph(_ style: String, _ text: String) -> String { HTMLPage.tag("p", style, text: text) }
        func group(_ buttons: [Screen.Button], as style: String) -> String {
            HTMLPage.tag(
                "p", "",
                html: buttons.map { HTMLPage.tag("span", style + ($0.isPrimary ? " primary" : ""), text: $0.label) }
                    .joined())
        }
        func row(_ label: String, _ value: String) -> String {
            HTMLPage.tag("p", "row", html: HTMLPage.tag("span", "", text: label) + HTMLPage.tag("b", "", text: value))
        }
        switch self {
        case .clock(let time, let date): return paragraph("time", time) + paragraph("quiet", date)
        case .picture(let picture): return picture.html
        case .text(let text): return paragraph("", text)
        case .caption(let text): return paragraph("quiet", text)
        case .error(let banner, _): return paragraph("error", banner.text)
        case .field(_, let label, let submit):
            return paragraph("field", label)
                + (submit.map { HTMLPage.tag("p", "", html: HTMLPage.tag("span", "button primary", text: $0)) } ?? "")
        case .buttons(let buttons): return group(buttons, as: "button")
        case .icons(let buttons): return group(buttons, as: "icon")
        case .row(let button): return row(button.label, "›")
        case .toggle(let button, isOn: true, _): return row(button.label, "ON")
        case .toggle(let button, isOn: false, let isEnabled): return row(button.label, isEnabled ? "OFF" : "✕")
        }
    }
}

extension Picture {
    fileprivate var html: String {
        let path: String
        switch self {
        case .cover: return HTMLPage.tag("div", "cover", html: "")
        case .padlock: path = "M12 22h24v20H12zM17 22v-7a7 7 0 0 1 14 0v7M24 30v5"
        case .face: path = "M4 14V4h10M34 4h10v10M44 34v10H34M14 44H4V34M17 17v4M31 17v4M24 18v9h-2M16 33q8 6 16 0"
        case .finger: path = "M8 36V22a16 16 0 0 1 32 0v10M15 42V22a9 9 0 0 1 18 0v18M24 21v23"
        }
        return "<p><svg viewBox=\"0 0 48 48\" aria-hidden=\"true\"><path d=\"\(path)\"/></svg></p>"
    }
}

extension Frame {
    var holderHTML: String {
        let text = Phrase.guarantee(.holds(person: holder.label))[language]
        return HTMLPage.tag("p", holder == .stranger ? "partial" : "quiet", text: text + ".")
    }
}
