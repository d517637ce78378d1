import Basics
import Foundation

/// An app's own color, in sRGB.
package struct AppColor: Sendable, Hashable {
    /// Red, green and blue.
    package let channels: [UInt8]

    /// From three or six hexadecimal digits, with or without a #.
    package init?(hex text: String) {
        let digits = text.trimmingPrefix("#")
        let whole = if digits.count == 3 { String(digits.flatMap { [$0, $0] }) } else { String(digits) }
        guard let bytes = Bytes(hex: whole.lowercased()), bytes.count == 3 else { return nil }
        channels = bytes
    }

    private init(channels: [UInt8]) { self.channels = channels }

    package var hex: String { "#" + channels.hex }

    /// Darkened until text in it can be read on a light page, and white text on it.
    package var readable: AppColor {
        var color = self
        while color.luminance > 0.15 { color = AppColor(channels: color.channels.map { UInt8(Int($0) * 19 / 20) }) }
        return color
    }

    /// WCAG 2's relative luminance. Up to 0.15, the contrast with the app's page is above 4.5.
    private var luminance: Double {
        let linear = channels.map { channel -> Double in
            let value = Double(channel) / 255
            return if value <= 0.04045 { value / 12.92 } else { pow((value + 0.055) / 1.055, 2.4) }
        }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }
}
