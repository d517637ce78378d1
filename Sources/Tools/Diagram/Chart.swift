import PD107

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
        package var alignment: Alignment = .leading
        /// The row of the level arrow that it stands on, above or below.
        package var arrowRow: Int?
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
    package var remarks: [Label] = []
}
