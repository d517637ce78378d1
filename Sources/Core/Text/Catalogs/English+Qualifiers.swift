/// The words that may follow a check, and what each means.
extension English {
    func text(for key: QualifierText) -> String {
        switch key {
        case .throughout: "throughout"
        case .atNoPoint: "at no point"
        case .inTheWindow: "in the window"
        case .earlier: "earlier"
        case .again: "again"
        case .newly: "newly"
        case .byItself: "by itself"
        case .atOnce: "at once"
        case .inSight: "with the app in sight"
        case .onceLooked: "once the app has looked"
        case .window(let steps): "in the last \(Self.count(steps, "step"))"
        case .meaning(let qualifier): meaning(of: qualifier)
        }
    }

    private func meaning(of qualifier: QualifierText) -> String {
        switch qualifier {
        case .throughout:
            "It is so through the whole window. Only its first step may bring it about, and something must follow that."
        case .atNoPoint: "It is never so in the window."
        case .inTheWindow: "It is so now, or came about in the window. Events are counted in the window alone."
        case .earlier: "It has been so at some point of the scenario."
        case .again: "It is so now, and has come about at least twice."
        case .newly: "It is so now, and came about in the window."
        case .byItself: "It came about in the window, with no tap and nothing typed for it."
        case .atOnce: "It came about in the window, and not by the passing of time."
        case .inSight: "The app is in front or in the app switcher."
        case .onceLooked: "It would still be so if the app were opened now."
        case .window, .meaning: "The window is that many steps, without the setup."
        }
    }
}
