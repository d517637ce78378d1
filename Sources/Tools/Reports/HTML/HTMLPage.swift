import Text

/// The frame of every HTML report. It is self-contained, and its policy lets no script run and nothing load.
enum HTMLPage {
    static func text(title: String, body: String, language: Language) -> String {
        """
        <!DOCTYPE html>
        <html lang="\(language.rawValue)"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>\(title.markupEscaped)</title><style>\(pageStyle)\(phoneStyle)</style></head>
        <body><h1>\(title.markupEscaped)</h1>
        \(body)
        \(tag("footer", "", text: Phrase.result(.footer)[language]))</body></html>

        """
    }

    static func tag(_ name: String, _ style: String, text: String) -> String {
        tag(name, style, html: text.markupEscaped)
    }

    static func tag(_ name: String, _ style: String, html: String) -> String {
        "<\(name)\(style.isEmpty ? "" : " class=\"\(style)\"")>\(html)</\(name)>"
    }

    private static let pageStyle: String = """
        body{font:15px/1.45 system-ui,sans-serif;color:#1c2128;background:#fff;margin:0 auto;padding:24px;max-width:1240px}
        h1{margin:0 0 8px}h2{margin:36px 0 8px;border-bottom:1px solid #d5d9de}footer,.quiet{color:#59636e}footer{margin-top:40px}
        summary{cursor:pointer;padding:6px 0;font-weight:600;overflow-wrap:anywhere}
        .badge{display:inline-block;min-width:64px;text-align:center;border-radius:10px;padding:1px 8px;margin-right:8px;color:#fff;font-size:13px}
        .badge.passed{background:#1a7f37}.badge.failed{background:#c62828}.badge.empty{background:#59636e}
        .badge.high{background:#c62828}.badge.medium{background:#8a5300}.badge.low{background:#59636e}h2 .badge{vertical-align:middle}
        .story{gap:16px}.story figure{width:190px}.story .phone{height:350px;font-size:11px;padding:4px 6px}.story .icon{margin:14px 4px}
        .lead{font-size:20px;font-weight:600}.calls td:first-child{white-space:normal;overflow-wrap:anywhere;width:65%}
        .note,.failure{padding:8px 12px;margin:6px 0;border-left:4px solid #b26a00;background:#fff6e0;overflow-wrap:anywhere}
        .failure{border-color:#c62828;background:#fdecec}
        .board{display:flex;flex-wrap:wrap;gap:24px;margin:12px 0 24px}figure{margin:0;width:220px;break-inside:avoid}
        figcaption{font-size:13px;margin-top:8px;overflow-wrap:anywhere}figcaption p{margin:4px 0}
        p.passed{color:#1a7f37}p.failed,.missing{color:#c62828;font-weight:600}.partial{color:#8a5300;font-weight:600}p.skipped{color:#59636e}
        table{border-collapse:collapse;width:100%}td,th{text-align:left;vertical-align:top;padding:4px 10px;border-bottom:1px solid #e3e6ea}
        td:first-child{white-space:nowrap}
        """

    private static let phoneStyle: String = """
        .phone{position:relative;box-sizing:border-box;height:400px;border:6px solid #15181c;border-radius:30px;overflow:hidden;
        background:#f2f2f7;padding:4px 10px;font-size:12px;line-height:1.3;text-align:center;overflow-wrap:anywhere;--tint:#0b62d6}
        .phone.android{border-radius:14px;background:#eef6ee;--tint:#1b7a4b}.phone.dark{background:#17506e;color:#fff}
        .phone.android.dark{background:#14504a}.phone p{margin:7px 0}.phone .quiet{color:inherit;opacity:.7}
        .status{display:flex;justify-content:space-between;font-size:11px;font-weight:600;padding:0 6px}
        .title{font-size:16px;font-weight:700}.time{font-size:42px;font-weight:200}
        .error{background:#fde2e2;color:#9b1111;border-radius:8px;padding:5px;font-weight:600}
        .field,.row{background:#fff;color:#1c2128;border-radius:6px;padding:5px 8px;text-align:left}
        .field{border:1px solid var(--tint);color:#59636e}.phone .row{display:flex;justify-content:space-between;margin:3px 0}
        .button{display:inline-block;color:var(--tint);font-weight:600;padding:4px 9px;border-radius:12px}.dark .button{color:#fff}
        .button.primary{background:var(--tint);color:#fff}
        .icon{display:inline-block;margin:14px 10px}.icon::before{content:"";display:block;width:46px;height:46px;margin:0 auto 3px;border-radius:12px;background:#c9ced6}
        .icon.primary::before{background:#e08a00}
        .sheet{position:absolute;left:10px;right:10px;bottom:14px;background:#fff;border-radius:14px;box-shadow:0 0 0 500px #0005}
        .android .sheet{left:0;right:0;bottom:0;border-radius:16px 16px 0 0}
        .phone svg{width:48px;height:48px;fill:none;stroke:var(--tint);stroke-width:2;stroke-linecap:round}.dark svg{stroke:#fff}
        .cover{height:190px;margin:24px 30px 8px;border-radius:12px;background:#ffffff55}
        """
}
