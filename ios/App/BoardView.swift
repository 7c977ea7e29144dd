import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// The board's drawing, the touches on it, and an element over each square for VoiceOver.
struct BoardView: View {
    let stage: Stage
    let readerFocus: AccessibilityFocusState<String?>.Binding
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool

    var body: some View {
        ZStack {
            DrawingView(drawing: stage.board).clipped()
            ForEach(Array(stage.squares.enumerated()), id: \.element.control.id) { index, square in
                Color.clear.contentShape(Rectangle())
                    .accessibilityElement()
                    .accessibilityLabel(square.control.spoken)
                    .accessibilityAddTraits(square.control.selected ? [.isButton, .isSelected] : .isButton)
                    .accessibilityAction { model.press(square.control) }
                    .forReader(square, model: model, focus: readerFocus)
                    // Row by row, even where a zoom has left only slivers of them.
                    .accessibilitySortPriority(Double(-index))
                    .placed(at: square.area)
            }
            if let overlay = stage.overlay { DrawingView(drawing: overlay) }
            // VoiceOver takes the touches itself, and must find the squares under a finger.
            if !hasVoiceOver { TouchSurface(model: model) }
        }
        .contentShape(Rectangle())
    }
}
