/// The line drawings of the HTML phone, each on a square of 48 units.
enum Icon: String {
    case padlock =
        "M13 22h22a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H13a3 3 0 0 1-3-3V25a3 3 0 0 1 3-3zM16 22v-7a8 8 0 0 1 16 0v7M24 30v5"
    case openPadlock =
        "M7 22h22a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V25a3 3 0 0 1 3-3zM26 22v-7a8 8 0 0 1 16 0v5M18 30v5"
    case smile = "M17 19v3M31 19v3M25 19v8h-3M17 32q7 6 14 0"
    case face =
        "M4 15v-5a6 6 0 0 1 6-6h5M33 4h5a6 6 0 0 1 6 6v5M44 33v5a6 6 0 0 1-6 6h-5M15 44h-5a6 6 0 0 1-6-6v-5M16 17v4M32 17v4M25 17v9h-3M18 34h12"
    case missedFace =
        "M4 15v-5a6 6 0 0 1 6-6h5M33 4h5a6 6 0 0 1 6 6v5M44 33v5a6 6 0 0 1-6 6h-5M15 44h-5a6 6 0 0 1-6-6v-5M16 16v4M32 16v4M25 16v8h-3M16 36q8-8 16 0"
    case finger =
        "M11 10a20 20 0 0 1 26 0M6 24a19 19 0 0 1 36 2M11 37q2-5 1-11a12 12 0 0 1 24 0q0 8-2 14M17 42q3-7 1-16a6 6 0 0 1 12 0q1 10-3 18M24 26q1 8-1 14"
    case tick = "M24 4a20 20 0 1 0 0 40a20 20 0 1 0 0-40zM14 25l7 7l13-15"
    case cross = "M24 4a20 20 0 1 0 0 40a20 20 0 1 0 0-40zM16 16l16 16M32 16L16 32"
    case gear =
        "M24 18a6 6 0 1 0 0 12a6 6 0 1 0 0-12zM24 10a14 14 0 1 0 0 28a14 14 0 1 0 0-28zM24 5v5M24 38v5M5 24h5M38 24h5M11 11l3 3M34 34l3 3M11 37l3-3M34 14l3-3"
    case note = "M12 6h17l8 8v28H12zM28 6v9h9M18 24h13M18 32h13"
    case chevron = "M19 12l12 12l-12 12"
    case signal = "M8 38v-4M19 38V27M30 38V19M41 38V10"
    case noSignal = "M8 38v-2M19 38v-2M30 38v-2M41 38v-2M14 8l18 18M32 8L14 26"
    case battery = "M6 15h32v18H6zM44 21v6M12 21v6M18 21v6M24 21v6M30 21v6"

    var html: String { "<svg viewBox=\"0 0 48 48\" aria-hidden=\"true\"><path d=\"\(rawValue)\"/></svg>" }
}
