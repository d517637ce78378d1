/// The styles and the script of the HTML pages. They are compiled in, so that a copied program still has them.
package enum PageAssets {
    package static let report: String = text(PackageResources.report_css)
    package static let phone: String = text(PackageResources.phone_css)
    package static let diagram: String = text(PackageResources.diagram_css)
    package static let share: String = text(PackageResources.share_css)
    package static let shareScript: String = text(PackageResources.share_js)

    private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
