import CalcudokuCore
import CalcudokuModel
import SwiftUI
import UIKit

/// Reports the fingers on the board. It is UIKit's, because on iOS 17 SwiftUI does not say where a pinch has moved to.
struct TouchSurface: UIViewRepresentable {
    let model: GameModel

    func makeUIView(context: Context) -> TouchView {
        let view = TouchView()
        view.isMultipleTouchEnabled = true
        return view
    }

    func updateUIView(_ view: TouchView, context: Context) {
        view.model = model
    }
}

/// The invisible view that takes the touches for a `TouchSurface`.
final class TouchView: UIView {
    var model: GameModel?
    /// The fingers that are down, in the order in which they came.
    private var down: [UITouch] = []
    private var fingers: Fingers = Fingers()

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        down += touches
        reportMove()
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        reportMove()
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        end(touches, as: .lifted)
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        end(touches, as: .cancelled)
    }

    private func end(_ touches: Set<UITouch>, as phase: TouchPhase) {
        down.removeAll { touches.contains($0) }
        if down.isEmpty, let last = touches.first {
            send(fingers.ended(phase, at: place(of: last)))
        } else {
            reportMove()
        }
    }

    private func reportMove() {
        let points = down.map { place(of: $0) }
        send(fingers.moved(to: points))
    }

    private func place(of touch: UITouch) -> CGPoint {
        let point = touch.location(in: self)
        return CGPoint(x: point.x / bounds.width, y: point.y / bounds.height)
    }

    private func send(_ action: Action?) {
        if let action { model?.send(action) }
    }
}
