import CalcudokuCore
import Dispatch

/// Carries actions to the core in order, off the main thread. The game is touched only on `queue`.
final class CoreQueue: @unchecked Sendable {
    private let queue = DispatchQueue(label: "app.calcudoku.core", qos: .userInteractive)
    private let open: @Sendable () -> any GameProtocol
    private lazy var game: any GameProtocol = open()

    init(open: @escaping @Sendable () -> any GameProtocol) {
        self.open = open
    }

    /// Sends an action. Its update comes back through the main queue, which keeps their order where tasks would not.
    func send(_ action: Action, then receive: @escaping @MainActor @Sendable (Update) -> Void) {
        queue.async {
            let update = self.game.send(action: action)
            DispatchQueue.main.async { MainActor.assumeIsolated { receive(update) } }
        }
    }

    /// Blocks until all that was sent has been done and saved. Slow work may still be under way.
    func waitUntilSaved() {
        queue.sync {}
    }

    /// Returns once the updates for all that was sent have been received.
    func settle() async {
        await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
            queue.async { DispatchQueue.main.async { continuation.resume() } }
        }
    }
}
