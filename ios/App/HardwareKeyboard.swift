import Foundation
import GameController
import Observation

/// Follows whether a hardware keyboard is attached.
@MainActor @Observable
final class HardwareKeyboard {
    static let shared: HardwareKeyboard = HardwareKeyboard()

    private(set) var isAttached: Bool = GCKeyboard.coalesced != nil

    private init() {
        follow(.GCKeyboardDidConnect, isAttached: true)
        follow(.GCKeyboardDidDisconnect, isAttached: false)
    }

    private func follow(_ name: Notification.Name, isAttached: Bool) {
        _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { _ in
            MainActor.assumeIsolated { self.isAttached = isAttached }
        }
    }
}
