import AppInterface

/// One part of the phone's glass: its width and its colors.
struct Surface {
    let width: Int
    let base: Style
    let isMaterial: Bool
    let appColor: AppColor?

    var isDark: Bool { base.foreground == .white }
    var quiet: Style { base.with(isDark ? .silver : .shade) }
    var card: Style { Style(foreground: .ink, background: .white) }

    var accent: Tone {
        if let appColor { return Tone(nearest: appColor.readable) }
        return if isMaterial { .androidAccent } else { .link }
    }

    func centered(_ line: Line) -> Line {
        [Run(String(repeating: " ", count: max(0, (width - line.width) / 2)), base)] + line
    }

    /// With half a row more above and below each run that has a color of its own.
    func thickened(_ line: Line) -> [Line] {
        func rim(_ block: String) -> Line {
            line.map { run in
                let isFilled = run.style.background != base.background
                let text = String(repeating: isFilled ? block : " ", count: run.text.width)
                return Run(text, base.with(run.style.background), run.command)
            }
        }
        return [rim("▄"), line, rim("▀")]
    }
}

/// How much room a page's elements take.
enum Density: CaseIterable {
    /// Only on a large phone.
    case grand
    case roomy, snug, tight, bare

    var hasSpace: Bool { self != .tight && self != .bare }
}
