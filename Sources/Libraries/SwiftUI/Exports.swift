// On an iPhone, importing SwiftUI brings these too. There are no views.

@_exported import Combine
@_exported import Observation
@_exported import UIKit

@_exported import enum AppLife.ScenePhase
