// What `import Foundation` brings with it on an iPhone. The toolset imports this module into every file.

import Combine
@_exported import Observation
@_exported import Security

public typealias ObservableObject = Combine.ObservableObject
public typealias Published = Combine.Published
