/// Where each area lies in a window of one size.
struct WindowLayout: Sendable {
    private static let actionsWidth: Int = 27
    private static let captionHeight: Int = 7

    let width: Int
    let height: Int

    init(width: Int = 80, height: Int = 24) {
        self.width = min(width, 1000)
        self.height = min(height, 500)
    }

    var hasRoom: Bool { width >= 80 && height >= 24 }
    /// There is room for the phone, the actions and a pane, side by side.
    var isWide: Bool { width >= 116 }

    var whole: Rect { Rect(x: 0, y: 0, width: width, height: height) }
    var phone: Rect { Rect(x: 0, y: 1, width: isWide ? 34 : 31, height: min(bodyHeight, 33)) }
    var page: Rect { Rect(x: max(0, (width - 104) / 2), y: 1, width: min(width, 104), height: height - 2) }

    var caption: Rect {
        let x = phone.right + (isWide ? 1 : 0)
        return Rect(x: x, y: 1, width: width - x, height: Self.captionHeight)
    }

    /// All but the header, the line of guidance and the footer.
    private var bodyHeight: Int { height - 3 }

    func side(belowCaption: Bool) -> Rect {
        let x = phone.right + (isWide ? Self.actionsWidth + 2 : 0)
        let top = belowCaption ? Self.captionHeight : 0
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
        return Rect(x: 35, y: 1, width: min(width - 35, 100), height: height)
    }
}
