import AppInterface

/// One machine as boxes and labeled arrows, placed on a grid of cells. The terminal and the HTML pages draw the same one.
package struct Chart: Sendable {
    package struct Point: Sendable, Equatable {
        package let x: Int
        package let y: Int

        package init(x: Int, y: Int) {
            self.x = x
            self.y = y
        }
    }

    /// Its border runs through its outermost cells.
    package struct Box: Sendable {
        package let state: MachineState
        package let x: Int
        package let y: Int
        package let width: Int
        package let height: Int

        package init(state: MachineState, x: Int, y: Int, width: Int, height: Int) {
            self.state = state
            self.x = x
            self.y = y
            self.width = width
            self.height = height
        }

        package var lastColumn: Int { x + width - 1 }
        package var lastRow: Int { y + height - 1 }
    }

    /// One line of text, in so many cells.
    package struct Label: Sendable {
        package enum Alignment: Sendable { case leading, center, trailing }

        package let text: String
        package let x: Int
        package let y: Int
        package let width: Int
        package var alignment: Alignment
        /// The row of the level arrow that it stands on, above or below.
        package var arrowRow: Int?

        package init(text: String, x: Int, y: Int, width: Int, alignment: Alignment = .leading, arrowRow: Int? = nil) {
            self.text = text
            self.x = x
            self.y = y
            self.width = width
            self.alignment = alignment
            self.arrowRow = arrowRow
        }
    }

    package struct Arrow: Sendable {
        package let edge: Transition
        /// Its start on one box's border, any corner, and its tip on another's. One that leads back to its own state has none.
        package let points: [Point]
        package let labels: [Label]
    }

    package let title: Label
    package let width: Int
    package let height: Int
    package let boxes: [Box]
    package let arrows: [Arrow]
    /// What stands in a box below its name.
    package let remarks: [Label]

    package init(title: Label, width: Int, height: Int, boxes: [Box], arrows: [Arrow], remarks: [Label] = []) {
        self.title = title
        self.width = width
        self.height = height
        self.boxes = boxes
        self.arrows = arrows
        self.remarks = remarks
    }
}
