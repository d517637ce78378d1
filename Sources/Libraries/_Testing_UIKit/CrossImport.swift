// Swift Testing has the compiler load a module of this name for any file that imports UIKit too. On an iPhone it
// attaches images to tests, and UIKit has none here.
