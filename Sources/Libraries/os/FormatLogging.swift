// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// The form from before `Logger`, with specifiers such as `%d` and `%{public}@`.
public func os_log(_ format: StaticString, log: OSLog = .default, type: OSLogType = .default, _ values: any CVarArg...)
{
    log.write(filled(format, with: values), as: type)
}

public func os_log(_ type: OSLogType, log: OSLog = .default, _ format: StaticString, _ values: any CVarArg...) {
    log.write(filled(format, with: values), as: type)
}

/// Each value is written in its usual form, whatever width or precision its specifier asks for.
func filled(_ format: StaticString, with values: [any CVarArg]) -> String {
    var rest = values[...]
    let specifier = /%%|%(?:\{(?<options>[^}]*)\})?[-+ #0-9.]*[hlqz]*(?<conversion>[@a-zA-Z])/
    return format.description.replacing(specifier) { match in
        guard let conversion = match.conversion else { return "%" }
        guard let value = rest.popFirst() else { return "" }
        let options = match.options ?? ""
        let isScalar = conversion != "@" && conversion != "s"
        let isHidden = options.contains("private") || options.contains("sensitive")
        guard options.contains("public") || (isScalar && !isHidden) else { return OSLogPrivacy.redaction }
        return String(describing: value)
    }
}
