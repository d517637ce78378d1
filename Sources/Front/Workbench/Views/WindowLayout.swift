/// Where each area lies in a window of one size.
struct WindowLayout: Sendable {
    private static let actionsWidth: Int = 27
    /// The room that is kept for a state diagram, with its box.
    private static let diagramWidth: Int = 87

    let width: Int
    let height: Int

    init(width: Int = 80, height: Int = 24) {
        self.width = min(width, 1000)
        self.height = min(height, 500)
    }

    var hasRoom: Bool { width >= 80 && height >= 24 }
    /// There is room for the phone, the actions and a pane, side by side.
    var isWide: Bool { width >= 116 }
    /// There is room for Why, Timeline and States together.
    var isLarge: Bool { width >= 156 && height >= 50 }

    var whole: Rect { Rect(x: 0, y: 0, width: width, height: height) }

    /// With room to spare, the phone stays in view.
    var page: Rect {
        let x = if isLarge { phone.right + 1 } else { 0 }
        return Rect(x: x, y: 1, width: width - x, height: height - 2)
    }

    /// It grows with the window, in what the other areas leave.
    var phone: Rect {
        let spare = width - Self.diagramWidth - (isLarge ? Self.actionsWidth + 2 : 0)
        let size = Self.phoneSize(width: isWide ? max(33, spare) : 31, height: bodyHeight)
        return Rect(x: 0, y: 1, width: size.width, height: size.height)
    }

    var presentationMargin: Int { if width >= 160 { width / 40 } else { 1 } }

    var presentedPhone: Rect {
        let size = Self.phoneSize(width: max(33, width * 27 / 100), height: height - 2)
        return Rect(x: presentationMargin, y: (height - 1 - size.height) / 2, width: size.width, height: size.height)
    }

    var caption: Rect {
        let x = phone.right + (isWide ? 1 : 0)
        return Rect(x: x, y: 1, width: width - x, height: isWide ? 5 : 7)
    }

    /// All but the header, the line of guidance and the footer.
    private var bodyHeight: Int { height - 3 }

    /// The largest that fits and has a phone's shape. A cell is about twice as tall as it is wide.
    private static func phoneSize(width: Int, height: Int) -> (width: Int, height: Int) {
        let across = min(width, max(33, min(64, height - 4)))
        return (across, min(height, across + 4))
    }

    /// The state diagram takes the actions' place where it needs the width.
    func showsActions(beside pane: Pane) -> Bool {
        let diagramFits = width - phone.right - Self.actionsWidth - 2 >= Self.diagramWidth
        return isWide && (pane != .states || diagramFits)
    }

    func side(showing pane: Pane, belowCaption: Bool) -> Rect {
        let x = phone.right + (showsActions(beside: pane) ? Self.actionsWidth + 2 : 0)
        let top = if belowCaption { caption.height } else { 0 }
        return Rect(x: x, y: 1 + top, width: width - x, height: bodyHeight - top)
    }

    /// Only a wide window has this area.
    func actions(besides side: Rect) -> Rect {
        Rect(x: phone.right + 1, y: side.y, width: Self.actionsWidth, height: side.height)
    }

    /// With room to spare, the phone stays in view.
    func menu(height wanted: Int) -> Rect {
        let height = min(bodyHeight, wanted)
        guard isWide else { return Rect(x: 0, y: 1, width: width, height: height) }
        return Rect(x: phone.right + 1, y: 1, width: width - phone.right - 1, height: height)
    }
}
